/* yaksu-cli-draw: every command, those that draw among them. Only yaksu-cli runs it. */
#include "cli/dispatch.h"

int main(int argc, char **argv) {
  static const YkCommand *const commands[] = {YK_COMMANDS(YK_LIST_COMMAND)
                                                  YK_DRAWING_COMMANDS(YK_LIST_COMMAND) NULL};
  return yk_dispatch(commands, argc, argv);
}
