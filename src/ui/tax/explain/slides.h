/* The sections of the Explain view. */
#pragma once

#include "ui/tax/explain/slide.h"

G_DECLARE_FINAL_TYPE(YkWhySlide, yk_why_slide, YK, WHY_SLIDE, YkSlide)
