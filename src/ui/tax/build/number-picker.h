/* Clicks a board together, a sheet of numbers at a time: in the number chart or, with the property
 * "chains", in the chain builder. */
#pragma once

#include "ui/view.h"

#define YK_TYPE_NUMBER_PICKER (yk_number_picker_get_type())
G_DECLARE_FINAL_TYPE(YkNumberPicker, yk_number_picker, YK, NUMBER_PICKER, YkView)
