/* The views of the Proof tab. */
#pragma once

#include "ui/view.h"

/* Serves both "why" and "boxes". */
G_DECLARE_FINAL_TYPE(YkWhyView, yk_why_view, YK, WHY_VIEW, YkView)
G_DECLARE_FINAL_TYPE(YkOwnProofView, yk_own_proof_view, YK, OWN_PROOF_VIEW, YkView)
G_DECLARE_FINAL_TYPE(YkWhatIfView, yk_what_if_view, YK, WHAT_IF_VIEW, YkView)
