"""The table of commands, grouped by the job that they serve."""

from reasoner.cli.rows import answers, graphs, models, reasoning, studies

JOBS = {module.JOB: module.ROWS for module in (reasoning, graphs, studies, models, answers)}
COMMANDS = {command.name: command for commands in JOBS.values() for command in commands}
