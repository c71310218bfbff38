#include "app/cli/commands.h"

int main(int count, char** arguments) { return hairpin::app::run_command_line(count, arguments); }
