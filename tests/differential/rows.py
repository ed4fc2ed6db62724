"""The table of questions. A weight is the number of cases in 10,000. Costly rows get few."""

from collections.abc import Callable
from typing import NamedTuple

from tests.differential import axioms, distributions, equivalence, logs, properties, readers, separation


class Row(NamedTuple):
    weight: int
    draw: Callable
    ask: Callable


ROWS = {
    "prove": Row(500, axioms.draw_prove, axioms.prove),
    "prove-z3": Row(350, axioms.draw_prove_by_z3, axioms.prove),
    "prove-cases": Row(150, axioms.draw_cases, axioms.cases),
    "prove-chaining": Row(80, axioms.draw_cases, axioms.chaining),
    "prove-from-graph": Row(260, axioms.draw_from_graph, axioms.from_graph),
    "prove-rule": Row(100, axioms.draw_rule, axioms.rule),
    "rules": Row(10, axioms.draw_rules, axioms.rules),
    "sufficiency": Row(20, axioms.draw_sufficiency, axioms.sufficiency),
    "derive": Row(150, axioms.draw_derive, axioms.derive),
    "derive-operations": Row(150, axioms.draw_operations, axioms.operations),
    "derive-within": Row(30, logs.draw_derive_within, logs.derive_within),
    "derive-distribution": Row(100, distributions.draw_distribution, distributions.derive),
    "check": Row(750, properties.draw_check, properties.check),
    "check-larger": Row(80, properties.draw_larger_check, properties.check),
    "markov": Row(300, properties.draw_markov, properties.markov),
    "inspect": Row(80, properties.draw_inspect, properties.inspect),
    "census": Row(10, properties.draw_census, properties.census),
    "separated": Row(1000, separation.draw_separated, separation.separated),
    "separated-batch": Row(500, separation.draw_batch, separation.batch),
    "separated-deep": Row(400, separation.draw_deep, separation.batch),
    "separated-criterion": Row(100, separation.draw_criterion, separation.criterion),
    "separated-path": Row(200, separation.draw_path, separation.path),
    "separators": Row(400, separation.draw_separators, separation.separators),
    "separators-blanket": Row(150, separation.draw_blanket, separation.blanket),
    "adjust": Row(400, separation.draw_adjust, separation.adjust),
    "adjust-in-class": Row(100, separation.draw_adjust_in_class, separation.adjust),
    "equivalent": Row(910, equivalence.draw_pair, equivalence.pair),
    "equivalent-larger": Row(220, equivalence.draw_larger_pair, equivalence.pair),
    "equivalent-deep": Row(150, equivalence.draw_deep_dags, equivalence.deep_dags),
    "equivalent-kinds": Row(2, equivalence.draw_kinds, equivalence.kinds),
    "convert": Row(200, equivalence.draw_convert, equivalence.convert),
    "consistent": Row(150, logs.draw_under_axioms, logs.consistent),
    "consistent-in-kind": Row(30, logs.draw_in_kind, logs.consistent),
    "consistent-in-class": Row(25, logs.draw_in_class, logs.consistent),
    "consistent-weighted": Row(20, logs.draw_weighted, logs.weighted),
    "consistent-whole": Row(40, logs.draw_whole, logs.whole),
    "knowledge": Row(50, logs.draw_under_axioms, logs.knowledge),
    "count": Row(8, logs.draw_count, logs.count),
    "implies": Row(500, distributions.draw_implies, distributions.implies),
    "implies-family": Row(10, distributions.draw_family, distributions.family),
    "implies-rule": Row(50, distributions.draw_rule, distributions.rule),
    "implies-in-kind": Row(100, logs.draw_implies_in_kind, logs.implies_in_kind),
    "implies-rule-in-kind": Row(30, logs.draw_rule_in_kind, logs.rule_in_kind),
    "function-premises": Row(150, distributions.draw_function, distributions.function),
    "fit": Row(150, distributions.draw_distribution, distributions.fit),
    "represent": Row(35, distributions.draw_represent, distributions.represent),
    "read-graph": Row(400, readers.draw_graph, readers.graph),
    "read-statements": Row(200, readers.draw_statements, readers.statements),
    "read-log": Row(200, readers.draw_log, readers.log),
}
