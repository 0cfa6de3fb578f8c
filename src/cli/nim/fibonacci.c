/* yaksu-cli fibonacci: the square test, with its working. */
#include "model/nim/fibonacci.h"
#include "base/error.h"
#include "base/language.h"
#include "cli/command.h"
#include "cli/output.h"

#include <stdio.h>

static JsonObject *check_object(const YkSquareCheck *check) {
  JsonObject *object = json_object_new();
  yk_output_set_big(object, "value", check->value);
  yk_output_set_big(object, "root", check->is_square ? check->root : NULL);
  return object;
}

static void print_json(const YkFibonacciTest *test) {
  g_autoptr(JsonObject) object = json_object_new();
  json_object_set_boolean_member(object, "is_fibonacci", test->is_fibonacci);
  if (test->is_fibonacci)
    json_object_set_int_member(object, "index", test->index);
  else
    json_object_set_null_member(object, "index");
  json_object_set_object_member(object, "plus_four", check_object(&test->plus));
  json_object_set_object_member(object, "minus_four", check_object(&test->minus));
  yk_output_object(object);
}

static void print_text(const YkFibonacciTest *test) {
  g_autofree char *working = yk_fibonacci_test_working(test);
  puts(working);
}

static gboolean run(char **arguments, GError **error) {
  if (g_strv_length(arguments) != 1)
    return yk_refuse(error, _("Give one number."));
  g_autoptr(YkFibonacciTest) test = yk_fibonacci_test_new(arguments[0], error);
  if (!test)
    return FALSE;
  if (yk_output_json)
    print_json(test);
  else
    print_text(test);
  return TRUE;
}

const YkCommand yk_fibonacci_command = {
    .name = "fibonacci",
    .arguments = "N",
    .summary = N_("Test whether a number is a Fibonacci number"),
    .examples = "yaksu-cli fibonacci 21\n"
                "yaksu-cli fibonacci 354224848179261915075 --json",
    .run = run,
};
