// What the libraries really send is compared in __tests__/sources/python-agents.e2e.ts.
import { project } from '../../support/project.js';
import { readPython } from './support.js';

/** The findings of a bare check that are more than notices, as "severity rule line". */
async function check(code: string, files = {}) {
  const { findings, summary } = await project({ 'agent.py': code, ...files }).json('check');
  const problems = findings
    .filter(({ severity }) => severity !== 'notice')
    .map(({ severity, rule, line }) => `${severity} ${rule} ${line}`);
  return { ...summary, problems };
}
const schemaOf = (code: string, requirements = '') =>
  readPython({ 'agent.py': code, 'requirements.txt': requirements })[0];

describe('OpenAI Agents', () => {
  const withModel = (rest: string) => `from agents import *
from agents import Agent, OpenAIChatCompletionsModel, RunConfig, function_tool
from agents.extensions.models.litellm_model import LitellmModel
from openai import AsyncOpenAI
@function_tool
def tag(tags: set[str]):
    """Tags an order."""
${rest}
`;

  test.each([
    ['', 'error'],
    ['Agent(name="a", tools=[tag])', 'error'],
    ['Agent(name="a", tools=[tag], model="openai/gpt-5"); LitellmModel("x")', 'error'],
    ['Agent(name="a", tools=[tag], model="litellm/anthropic/claude-opus-4-5")', 'warning'],
    [
      'Agent(name="a", tools=[tag], model=OpenAIChatCompletionsModel("m", openai_client=AsyncOpenAI(base_url=input())))',
      'warning',
    ],
    ['Agent(name="a", tools=[tag]); RunConfig(model=LitellmModel("x"))', 'warning'],
    ['LitellmModel("x")', 'warning'],
  ])('the model decides how sure a refusal is: %s', async (rest, severity) => {
    expect((await check(withModel(rest))).problems).toEqual([`${severity} unsupported-keyword 6`]);
  });

  test('a tool that it throws an error for does not stop the others', async () => {
    const code = withModel(`@function_tool
def send(headers: dict[str, str]):
    """Sends it."""
@function_tool
def late(order: str, context: RunContextWrapper):
    """Has its context last."""`).replace('import *', 'import RunContextWrapper');
    expect(await check(code)).toMatchObject({
      tools: 3,
      problems: ['error unsupported-keyword 6', 'error conversion-error 9', 'error conversion-error 12'],
    });
  });

  test('what the program changes later is what is sent', async () => {
    expect(
      (await check(withModel('del tag.params_json_schema["properties"]["tags"]["uniqueItems"]'))).problems,
    ).toEqual([]);
    expect((await check(withModel('tag.strict_json_schema = False'))).problems).toEqual([]);
  });

  test.each([
    ['==0.6.5', { title: 'Count', type: 'integer' }, []],
    ['==0.10.5', { minimum: 1, title: 'Count', type: 'integer' }, []],
    ['>=0.6', { title: 'Count', type: 'integer' }, ['/inputSchema/properties/count/minimum']],
  ])('Field() in Annotated counts by the version: %s', (range, count, unknown) => {
    const code = `from typing import Annotated
from agents import function_tool
from pydantic import Field
@function_tool
def order(count: Annotated[int, Field(ge=1)]): ...`;
    const tool = schemaOf(code, `openai-agents${range}`);
    expect([tool.definition.inputSchema.properties.count, tool.unknown]).toEqual([count, unknown]);
  });

  test("the project's own package named agents is not the library", async () => {
    const own = { 'agents/__init__.py': 'def function_tool(f): return f\nclass Agent: pass\n' };
    expect((await check(withModel('').replace(/^from agents\..*/m, ''), own)).errors).toBe(0);
  });
});

describe('LangChain', () => {
  const withModel = (rest: string) => `from langchain.agents import create_agent
from langchain.chat_models import init_chat_model
from langchain_anthropic import ChatAnthropic
from langchain_core.tools import tool
from langchain_google_genai import ChatGoogleGenerativeAI
from langchain_openai import ChatOpenAI
@tool
def move(point: tuple[int, int], speed: int = 1):
    """Moves there."""
${rest}
`;

  test.each([
    ['', []],
    ['ChatOpenAI().bind_tools([move])', ['error array-needs-items 8']],
    ['create_agent("gpt-5", [move])', ['error array-needs-items 8']],
    ['init_chat_model(input(), model_provider="openai").bind_tools([move])', ['error array-needs-items 8']],
    ['ChatOpenAI(base_url=input()).bind_tools([move])', ['warning array-needs-items 8']],
    ['ChatOpenAI()\ndef bind(model): model.bind_tools([move])', ['warning array-needs-items 8']],
    ['ChatOpenAI(); ChatAnthropic().bind_tools([move])', []],
    ['init_chat_model("claude-opus-4-5").bind_tools([move])', []],
    ['ChatGoogleGenerativeAI().bind_tools([move])', ['warning array-needs-items 8']],
  ])('the provider comes from the model: %s', async (rest, problems) => {
    expect(await check(withModel(rest))).toMatchObject({ tools: 1, problems });
  });

  test.each([
    ['@tool\ndef a(order: str): pass', 3],
    ['@tool(parse_docstring=True)\ndef a(order: str):\n    """Has no section."""', 4],
    [
      '@tool(parse_docstring=True)\ndef a(order: str):\n    """Finds.\n\n    Args:\n        number: Its number.\n    """',
      4,
    ],
  ])('a docstring that it throws an error for is a finding: %j', async (code, line) => {
    expect((await check(`from langchain_core.tools import tool\n${code}`)).problems).toEqual([
      `error conversion-error ${line}`,
    ]);
  });

  test.each([
    ['==0.3.81', ['error conversion-error 8', 'error optional-property 15', 'error optional-property 5']],
    ['==1.2.20', ['error conversion-error 8', 'error optional-property 5']],
    ['>=1.2', []],
  ])('a fault is reported only for releases that surely have it: %s', async (range, expected) => {
    const code = `from langchain_core.tools import tool
from langchain_openai import ChatOpenAI; from pydantic import BaseModel
class Address(BaseModel):
    street: str
    code: str = "0"
@tool(parse_docstring=True)
def find(order: str):
    """Finds an order.

    Args:
        order: Its number,
            for example: 12.
    """
@tool
def ship(to: Address, days: int = 1):
    """Ships it."""
ChatOpenAI().bind_tools([find, ship], strict=True)`;
    const { problems } = await check(code, { 'requirements.txt': `langchain-core${range}` });
    expect(problems.sort()).toEqual(expected);
  });

  test('a class that nothing is seen to construct is a tool, and its base is none', () => {
    const code = `from langchain.tools import BaseTool
class Base(BaseTool):
    def __init__(self, **options):
        super().__init__(**options)
class Find(Base):
    name: str = "find"
    description: str = "Finds an order."
    def _run(self, order: str): pass`;
    expect(readPython(code)).toMatchObject([
      { name: 'find', definition: { inputSchema: { required: ['order'] } }, unknown: [] },
    ]);
  });

  test('a model that is a strict format for OpenAI goes to Claude as it is', async () => {
    const code = `from langchain_anthropic import ChatAnthropic
from langchain_openai import ChatOpenAI
from pydantic import BaseModel
class Plan(BaseModel):
    city: str = "Rome"
ChatAnthropic().with_structured_output(Plan)
ChatOpenAI().with_structured_output(Plan)
ChatOpenAI().with_structured_output(Plan, method="json_mode")`;
    expect(await check(code)).toMatchObject({ responseFormats: 2, tools: 0, problems: [] });
  });

  test('a version with Pydantic 1 leaves the schema unknown', () => {
    expect(schemaOf(withModel(''), 'langchain-core==0.2.43').unknown).toEqual(['/inputSchema']);
  });
});

test.each([
  ['OpenAI().responses.parse(text_format=Plan)', 'error'],
  ['def ask(client): return client.chat.completions.parse(response_format=Plan)', 'warning'],
])("a response format of OpenAI's client is checked: %s", async (call, severity) => {
  const code = `from openai import OpenAI\nfrom pydantic import BaseModel\nclass Plan(BaseModel):\n    costs: dict[str, int]\n${call}`;
  expect(await check(code)).toMatchObject({ responseFormats: 1, problems: [`${severity} open-object 4`] });
});

test('Pydantic AI hides the context, drops titles, and takes a single model for all the parameters', () => {
  const tools = readPython(`from pydantic import BaseModel
from pydantic_ai import Agent, RunContext
class Address(BaseModel):
    street: str
def find(context: RunContext[int], order: str):
    """Finds an order.

    Args:
        order: Its number.

    Returns:
        str: Its state.
    """
agent = Agent("openai:gpt-5", tools=[find])
@agent.tool
def ship(context, to: Address):
    """Ships it."""`);
  expect(tools[0].definition.description).toBe(
    '<summary>Finds an order.</summary>\n<returns>\n<type>str</type>\n<description>Its state.</description>\n</returns>',
  );
  expect(tools.map(({ definition }) => definition.inputSchema)).toEqual([
    {
      type: 'object',
      properties: { order: { type: 'string', description: 'Its number.' } },
      required: ['order'],
      additionalProperties: false,
    },
    { type: 'object', title: 'Address', properties: { street: { type: 'string' } }, required: ['street'] },
  ]);
});

test("of a tool for Google's ADK only simple types are known", () => {
  const { definition, unknown } = schemaOf(`from google.adk.agents import Agent
def find(order: str, filters: dict, tool_context):
    """Finds an order."""
Agent(name="a", model="gemini-2.5-pro", tools=[find])`);
  expect(definition.inputSchema.properties).toEqual({ order: { type: 'string' }, filters: {} });
  expect(unknown).not.toEqual([]);
});
