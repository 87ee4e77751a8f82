# Model-translated. No native speaker has reviewed it.
