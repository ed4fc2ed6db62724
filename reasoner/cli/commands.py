"""The table of commands."""

from reasoner.cli.rows import data, graphs, models, reasoning, sets, surveys

COMMANDS = {
    command.function.__name__: command
    for job in (reasoning, models, graphs, sets, data, surveys)
    for command in job.ROWS
}
