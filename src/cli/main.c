/* yaksu-cli. Loading cairo and Pango takes longer than most answers do, so it has only the commands
 * that do not draw, and hands all else to yaksu-cli-draw. */
#include "base/file.h"
#include "cli/dispatch.h"
#include "config.h"

#include <stdio.h>
#include <unistd.h>

int main(int argc, char **argv) {
  static const YkCommand *const commands[] = {YK_COMMANDS(YK_LIST_COMMAND) NULL};
  if (yk_command_find(commands, argv[1]))
    return yk_dispatch(commands, argc, argv);
  g_autofree char *built = yk_file_in_build_tree("yaksu-cli-draw");
  const char *program = built ? built : YK_LIBEXEC_DIR "/yaksu-cli-draw";
  execv(program, argv);
  perror(program);
  return 1;
}
