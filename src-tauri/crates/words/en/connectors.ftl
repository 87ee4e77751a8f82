# Connectors.
