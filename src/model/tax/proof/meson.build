model_sources += files('box-search.c', 'checker.c', 'packing.c', 'proof.c', 'prover.c', 'simplify.c')
