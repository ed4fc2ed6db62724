"""Which engine takes a problem. Each is imported on use, since its library is slow to load."""

from typing import Literal, TypeAlias, get_args

from reasoner.engines.closure import Closure, Problem
from reasoner.errors import InputError, suggestion
from reasoner.logic.axioms import Axioms

Engine: TypeAlias = Literal["auto", "z3", "diagram"]
ENGINES = get_args(Engine)


def choose(engine: str, axioms: Axioms) -> str:
    """The engine that `engine` stands for under these axioms."""
    if engine not in ENGINES:
        raise InputError(
            f"There is no engine {engine!r}.{suggestion(engine, ENGINES)} Choose from auto, z3, diagram."
        )
    fits_diagrams = axioms.is_semigraphoid and axioms.is_among_s1_to_s6
    if engine == "diagram" and not fits_diagrams:
        raise InputError(
            f"The diagram engine takes S1–S4, with or without S5 and S6. For {axioms}, use z3 or auto."
        )
    if engine == "auto":
        return "diagram" if fits_diagrams else "z3"
    return engine


def close(problem: Problem, engine: str) -> Closure:
    if choose(engine, problem.axioms) == "z3" or problem.disjunctions:
        from reasoner.engines.sat.z3_closure import Z3Closure

        return Z3Closure(problem)
    from reasoner.engines.diagrams.diagram_closure import DiagramClosure

    return DiagramClosure(problem)


def fits_z3(size: int, axioms: Axioms) -> bool:
    """Whether the instances of the usual rules are few enough to write them all out."""
    return size <= (12 if axioms.is_elementary else 8)
