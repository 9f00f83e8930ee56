"""What any long computation needs: paths, fingerprints, the cache, kernels and threads."""
