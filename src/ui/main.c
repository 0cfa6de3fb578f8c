#include "base/job.h"
#include "base/language.h"
#include "ui/shell/application.h"
#include "ui/shell/language-choice.h"

#include <stdio.h>
#include <unistd.h>

int main(int argc, char **argv) {
  yk_job_tune_memory();
  g_auto(GStrv) environment = g_get_environ();
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  yk_language_init(yk_language_choice());
  gtk_disable_setlocale();

  gboolean restart = FALSE;
  int status = yk_application_run(argc, argv, &restart);
  if (!restart || !program)
    return status;
  /* The work is in the draft store by now, where the next process finds it. */
  execve(program, (char *[]){argv[0], NULL}, environment);
  perror(program);
  return 1;
}
