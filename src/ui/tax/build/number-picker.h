/* Clicks a board together, a sheet of numbers at a time: in the number chart or, with the property
 * "chains", in the chain builder. It emits "turned" when it shows other numbers. */
#pragma once

#include "base/cards.h"
#include "ui/view.h"

#define YK_TYPE_NUMBER_PICKER (yk_number_picker_get_type())
G_DECLARE_FINAL_TYPE(YkNumberPicker, yk_number_picker, YK, NUMBER_PICKER, YkView)

/* The first number of the chart's sheet. */
guint64 yk_number_picker_first(YkNumberPicker *picker);

/* Stars these rising numbers in the chart, or none for NULL. */
void yk_number_picker_mark(YkNumberPicker *picker, const YkCards *numbers);
