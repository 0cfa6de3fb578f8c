/* The sections of the Explain view. */
#pragma once

#include "ui/tax/explain/slide.h"

G_DECLARE_FINAL_TYPE(YkTableSlide, yk_table_slide, YK, TABLE_SLIDE, YkSlide)
G_DECLARE_FINAL_TYPE(YkWhySlide, yk_why_slide, YK, WHY_SLIDE, YkSlide)
G_DECLARE_FINAL_TYPE(YkStrategySlide, yk_strategy_slide, YK, STRATEGY_SLIDE, YkSlide)
G_DECLARE_FINAL_TYPE(YkRulesSlide, yk_rules_slide, YK, RULES_SLIDE, YkSlide)
G_DECLARE_FINAL_TYPE(YkReviewSlide, yk_review_slide, YK, REVIEW_SLIDE, YkSlide)
