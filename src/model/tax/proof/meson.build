model_sources += files(
  'box-search.c',
  'checker.c',
  'own-proof-json.c',
  'own-proof.c',
  'own-slide.c',
  'packing.c',
  'proof.c',
  'prover.c',
  'simplify.c',
  'slide.c',
  'story.c',
  'what-if.c',
  'words.c',
)
subdir('argument')
