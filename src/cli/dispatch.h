/* Finds the command, parses its options, and turns its outcome into an exit status. Tables of
 * commands end with NULL. */
#pragma once

#include "cli/command.h"
#include "tables.h"

#define YK_DECLARE_COMMAND(id) extern const YkCommand yk_##id##_command;
#define YK_LIST_COMMAND(id) &yk_##id##_command,
YK_COMMANDS(YK_DECLARE_COMMAND)
YK_DRAWING_COMMANDS(YK_DECLARE_COMMAND)

/* NULL if there is none called `name`, or that is NULL. */
const YkCommand *yk_command_find(const YkCommand *const *commands, const char *name);

int yk_dispatch(const YkCommand *const *commands, int argc, char **argv);
