# Custom widgets.
