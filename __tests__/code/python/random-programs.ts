import fc from 'fast-check';

const IMPORTS = `import datetime, decimal, enum, pathlib, uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Dict, List, Literal, Optional, Union
from typing_extensions import NotRequired, TypedDict
from annotated_types import Gt, MaxLen
from pydantic import *
from pydantic.alias_generators import to_camel
`;

const oneOf = (text: string) => fc.constantFrom(...text.split(/\s*;\s*/));
const filled = (templates: string, ...parts: fc.Arbitrary<string>[]) =>
  fc
    .tuple(oneOf(templates), ...parts)
    .map(([template, ...values]) => template.replace(/\$(\d)/g, (_, i) => values[i - 1]));

const LEAVES = oneOf(`str; str; int; float; bool; bytes; Any; dict; list; set; tuple; Color; Level; Mixed
  ; Literal["a"]; Literal["a", "b"]; Literal[1, 2]; Literal["a", 1, None]; Literal[True]; Literal[Color.RED]
  ; datetime.date; datetime.datetime; datetime.timedelta; uuid.UUID; pathlib.Path; decimal.Decimal; AnyUrl; HttpUrl
  ; PositiveInt; StrictBool; SecretStr; conint(ge=1, le=9); constr(min_length=1); conlist(int, max_length=3)
  ; Annotated[int, Field(ge=0, lt=10)]; Annotated[float, Gt(0.5)]; Annotated[str, Field(pattern="^a+$", max_length=9)]
  ; Annotated[list[str], MaxLen(3)]; Annotated[int | None, Field(ge=1)]; Annotated[str, BeforeValidator(str)]
  ; Annotated[int, AfterValidator(abs), Field(le=5)]; Annotated[Union[int, str], Field(description="Either.")]
  ; Annotated[Union[Cat, Dog], Field(discriminator="kind")]; Name; Tags; Optional["Cat"]; list["Color"]; SkipValidation[int]; Cat | None; int | str | None`);

const WRAPPERS = `list[$1]; List[$1]; Sequence[$1]; Optional[$1]; Optional[$1]; Union[$1, $2]; Union[$1, $2, None]
  ; dict[str, $1]; Dict[str, $1]; Mapping[str, $1]; dict[int, $1]; dict[Color, $1]; tuple[$1, $2]; tuple[$1, ...]
  ; Annotated[$1, Field(description="Inner.")]; Annotated[$1, "A note."]; Annotated[$1, Field(title="Own")]
  ; Annotated[$1, Field(examples=[1], json_schema_extra={"x-a": 1})]; Annotated[$1, Field(deprecated=True)]`;

function types(classes: string[]) {
  const leaf = classes.length > 0 ? fc.oneof(LEAVES, LEAVES, fc.constantFrom(...classes)) : LEAVES;
  const wrapped = filled(WRAPPERS, leaf, leaf);
  return fc.oneof(leaf, wrapped, filled(WRAPPERS, wrapped, leaf));
}

const PLAIN_DEFAULTS = '; ; ; = None; = 1; = 1.0; = "a"; = True; = (1, 2); = Color.RED; = LIMIT * 2';
const DEFAULTS = oneOf(`${PLAIN_DEFAULTS}; = []; = {"b": 1, "a": None}; = Field(description="Given.")
  ; = Field(..., description=f"At most {LIMIT}."); = Field(None, title="Named"); = Field(default=3, description="Three.")
  ; = Field(default_factory=list); = Field(alias="$0Alias"); = Field(default=None, validation_alias="$0_in")`);
const DOCSTRINGS = oneOf(`pass; """One line."""; """\n    Two\n      lines.\n    """
  ; """Summary.\n\n    Args:\n        first: The first.\n        second_name (int): The second,\n            at length.\n\n    Returns:\n        Text.\n    """`);
const NAMES = ['first', 'second_name', 'thirdName', 'url2x'];

const fields = (type: fc.Arbitrary<string>, defaults = DEFAULTS) =>
  fc
    .array(fc.tuple(type, defaults), { minLength: 1, maxLength: NAMES.length })
    .map((all) => all.map(([one, given], i) => `${NAMES[i]}: ${one} ${given.replace('$0', `f${i}`)}`.trim()));
const body = (lines: fc.Arbitrary<string[]>) => lines.map((all) => all.join('\n    '));

const CONFIGS =
  oneOf(`pass; pass; model_config = ConfigDict(extra="forbid"); model_config = {"extra": "allow"}
  ; model_config = ConfigDict(alias_generator=to_camel, title="Titled")`);

function classNamed(name: string, earlier: string[]) {
  const type = types(earlier);
  const model = `class ${name}(BaseModel):\n    $1\n    $2\n    $3`;
  return fc.oneof(
    filled(
      `${model}; ${model}\n    parts: list["${name}"] = []; ${model.replace('BaseModel', 'Cat')}`,
      DOCSTRINGS,
      CONFIGS,
      body(fields(type)),
    ),
    filled(
      `@dataclass(kw_only=True)\nclass ${name}:\n    $1\n    $2`,
      DOCSTRINGS,
      body(fields(type, oneOf(`${PLAIN_DEFAULTS}; = field(default_factory=list); = field(default=2)`))),
    ),
    filled(
      `class ${name}(TypedDict):\n    $1\n    $2; class ${name}(TypedDict, total=False):\n    $1\n    $2`,
      DOCSTRINGS,
      body(fields(filled('$1; NotRequired[$1]', type), fc.constant(''))),
    ),
  );
}

const SHARED = `LIMIT = 10
Name = Annotated[str, Field(description="A name.", min_length=1)]
type Tags = list[str]
class Color(str, enum.Enum):
    """A color."""
    RED = "red"
    BLUE = "blue"
class Level(enum.IntEnum):
    LOW = enum.auto()
    HIGH = enum.auto()
class Mixed(enum.Enum):
    A = 1
    B = "b"
class Cat(BaseModel):
    kind: Literal["cat"]
class Dog(BaseModel):
    kind: Literal["dog", "puppy"] = "dog"
`;

/** Python wants parameters with a default last, and Pydantic those whose `Field()` has one. */
const rank = (parameter: string) =>
  +parameter.includes(' = ') + +/ = (?!Field\((?:\.\.\.|description|alias))/.test(parameter);

const CLASSES = ['Part', 'Order'];
const tool = (name: string) =>
  filled(
    `@mcp.tool()\ndef ${name}($1)$2:\n    $3; @mcp.tool(description="Given.")\nasync def ${name}(ctx: Context, $1)$2:\n    $3; @mcp.tool()\ndef ${name}(*, $1)$2:\n    $3`,
    fields(types(CLASSES)).map((all) => all.toSorted((a, b) => rank(a) - rank(b)).join(', ')),
    fc.oneof(oneOf('; -> None; -> str'), filled('-> $1', types(CLASSES))),
    DOCSTRINGS,
  );

/** Servers with random signatures and models. `server` imports `FastMCP` and `Context`. */
export function randomServers(server: string, seed: number, count: number): string[] {
  const parts = fc.tuple(
    oneOf('; ; from __future__ import annotations'),
    fc.constant(`${IMPORTS}${server}\nmcp = FastMCP("random")\n${SHARED}`),
    ...CLASSES.map((name, i) => classNamed(name, CLASSES.slice(0, i))),
    tool('one'),
    tool('two'),
  );
  return fc.sample(parts, { seed, numRuns: count, unbiased: true }).map((all) => `${all.join('\n')}\n`);
}
