"""Prints the tools among a module's names: python list_tools.py FILE [NAME]

It runs in the project's interpreter and needs only the standard library. Each schema comes from the library
that built the tool. The answer has the form that answer.ts describes.
"""

import asyncio
import importlib
import importlib.util
import inspect
import json
import os
import sys
import traceback
from pathlib import Path

ANSWER_MARK = "\x1etooldef:"
DEEPEST = 10
SCHEMA_KEYS = ("inputSchema", "input_schema", "parametersJsonSchema", "parameters_json_schema")


class Failure(Exception):
    """Its message follows the source's name, as in `Source "shop" ...`."""


class UnknownDefinition(Exception):
    """The value is a tool, but its definition depends on code that was not run."""


def is_a(value, package, *names):
    """Like isinstance, without importing a library that the project may not have."""
    return any(
        cls.__name__ in names and cls.__module__.split(".")[0] == package for cls in type(value).__mro__
    )


def as_sent(model):
    return json.loads(model.model_dump_json(by_alias=True, exclude_none=True))


async def no_roots(_context):
    from mcp.types import ListRootsResult

    return ListRootsResult(roots=[])


async def refuse(*_arguments):
    raise RuntimeError("tooldef only lists tools")


def accepted_by(function, **options):
    """The options that this version of a library has. A client declares a capability for each handler."""
    known = inspect.signature(function).parameters
    return {name: value for name, value in options.items() if name in known}


# Each of these yields a definition and, where it is known, the function or class behind it.


async def fastmcp_server(server):
    from fastmcp import Client

    handlers = accepted_by(Client, roots=[], sampling_handler=refuse, elicitation_handler=refuse)
    async with Client(server, **handlers) as client:
        tools = await client.list_tools()
    for tool in tools:
        try:
            function = (await server.get_tool(tool.name)).fn
        except Exception:  # A proxied or generated tool has none.
            function = None
        yield as_sent(tool), function


async def fastmcp_tool(tool):
    yield as_sent(tool.to_mcp_tool()), getattr(tool, "fn", None)


async def sdk_server(server):
    manager = getattr(server, "_tool_manager", None)
    for tool in await server.list_tools():
        yield as_sent(tool), getattr(manager and manager.get_tool(tool.name), "fn", None)


async def sdk_low_level_server(server):
    try:
        from mcp import Client as connect
    except ImportError:  # Before version 2.
        from mcp.shared.memory import create_connected_server_and_client_session as connect

    handlers = accepted_by(
        connect, list_roots_callback=no_roots, sampling_callback=refuse, elicitation_callback=refuse
    )
    async with connect(server, **handlers) as client:
        pages = [as_sent(await client.list_tools())]
        while pages[-1].get("nextCursor"):
            pages.append(as_sent(await client.list_tools(cursor=pages[-1]["nextCursor"])))
    for page in pages:
        for tool in page["tools"]:
            yield tool, None


async def sdk_tool(tool):
    yield as_sent(tool), None


async def openai_agents_tool(tool):
    definition = {
        "type": "function",
        "name": tool.name,
        "description": tool.description,
        "parameters": tool.params_json_schema,
        "strict": tool.strict_json_schema,
    }
    # The library keeps the decorated function only in a closure.
    invoke = getattr(tool.on_invoke_tool, "_invoke_tool_impl", tool.on_invoke_tool)
    closure = inspect.getclosurevars(invoke).nonlocals if inspect.isfunction(invoke) else {}
    yield definition, closure.get("the_func")


async def langchain_tool(tool):
    from langchain_core.utils.function_calling import convert_to_openai_tool

    function = getattr(tool, "func", None) or getattr(tool, "coroutine", None) or type(tool)
    yield in_mcp_shape(convert_to_openai_tool(tool)["function"]), function


def in_mcp_shape(function):
    """LangChain serves every provider, and MCP's shape applies no single provider's limits."""
    keys = {"name": "name", "description": "description", "parameters": "inputSchema", "input_schema": "inputSchema"}
    return {keys[key]: value for key, value in function.items() if key in keys}


async def bound_tool(tool):
    yield in_mcp_shape(tool.function), None


async def anthropic_tool(tool):
    yield tool.to_dict(), tool.func


async def response_format(output):
    yield output.make_schema(), None


async def plain_tool(tool):
    if holds_model(tool):
        raise UnknownDefinition("its schema is converted by code that is not run")
    # A registry often keeps the function next to its definition.
    yield {key: value for key, value in tool.items() if not callable(value)}, None


def holds_model(definition):
    """Whether a class, such as a Pydantic model, is used instead of a schema."""
    inner = definition.get("function")
    if isinstance(inner, dict):
        return holds_model(inner)
    return any(inspect.isclass(definition.get(key)) for key in ("parameters", "schema", *SCHEMA_KEYS))


class BoundTool:
    """A tool that a chat model of LangChain has converted already."""

    def __init__(self, function):
        self.function, self.name = function, function["name"]


class Output:
    """An agent's structured output."""

    name = "response format"

    def __init__(self, make_schema, strict):
        self.make_schema, self.strict = make_schema, strict


# Each of these returns an agent's contents, and the fields of FoundTool in answer.ts that say where it sends that.


def openai_agent(agent):
    from agents import AgentOutputSchema, AgentOutputSchemaBase
    from agents.models import _openai_shared as defaults

    model, output = getattr(agent, "model", None), getattr(agent, "output_type", None)
    if model is None or (isinstance(model, str) and "/" not in model.removeprefix("openai/")):
        is_chat, client = not defaults.get_use_responses_by_default(), defaults.get_default_openai_client()
    elif is_a(model, "agents", "OpenAIResponsesModel", "OpenAIChatCompletionsModel"):
        is_chat, client = is_a(model, "agents", "OpenAIChatCompletionsModel"), model._client
    else:
        is_chat = client = None
    provider = {"target": "openai-chat" if is_chat else "openai-responses", **address_of(client)}
    is_known = is_chat is not None and not is_a(agent, "agents", "RealtimeAgent")
    members = [agent.tools, getattr(agent, "handoffs", [])]
    if isinstance(output, AgentOutputSchemaBase) and not output.is_plain_text():
        members.append(Output(output.json_schema, output.is_strict_json_schema()))
    elif output not in (None, str):
        members.append(Output(lambda: AgentOutputSchema(output).json_schema(), True))
    return members, {"providers": [provider] if is_known else []}


def address_of(client):
    return {"address": str(client.base_url)} if getattr(client, "base_url", None) else {}


# The package and class of a chat model, and its target. A subclass comes before its base.
CHAT_MODELS = [
    ("langchain_deepseek", "ChatDeepSeek", "deepseek"),
    ("langchain_xai", "ChatXAI", "xai"),
    ("langchain_openai", "BaseChatOpenAI", "openai-chat"),
    ("langchain_anthropic", "ChatAnthropic", "anthropic"),
    ("langchain_google_genai", "ChatGoogleGenerativeAI", "gemini-declarations"),
    ("langchain_google_vertexai", "ChatVertexAI", "gemini-declarations"),
    ("langchain_aws", "ChatBedrockConverse", "bedrock"),
    ("langchain_groq", "ChatGroq", "groq"),
    ("langchain_ollama", "ChatOllama", "ollama"),
]


def route_to(model, **details):
    providers = [
        {"target": target, "adapter": package, **details}
        for package, name, target in CHAT_MODELS
        if is_a(model, package, name)
    ][:1]
    if providers and providers[0]["target"] == "openai-chat":
        providers[0].update(address_of(getattr(model, "root_client", None)))
        if getattr(model, "use_responses_api", False):
            providers[0]["target"] = "openai-responses"
    return {"providers": providers}


def langchain_binding(binding):
    """What `bind_tools` and `with_structured_output` return."""
    functions = [tool.get("function", tool) for tool in binding.kwargs.get("tools") or [] if type(tool) is dict]
    tools = [BoundTool(each) for each in functions if "parameters" in each or "input_schema" in each]
    is_strict = any(tool.function.get("strict") for tool in tools)
    route = route_to(binding.bound, **({"strict": True} if is_strict else {}))
    given = binding.kwargs.get("response_format")
    if inspect.isclass(given):
        from openai.lib._pydantic import to_strict_json_schema

        return [tools, Output(lambda: to_strict_json_schema(given), True)], route
    if type(given) is dict and "json_schema" in given:
        return [tools, Output(lambda: given["json_schema"]["schema"], given["json_schema"].get("strict"))], route
    if len(tools) == 1 and "ls_structured_output_format" in binding.kwargs:
        return [Output(lambda: in_mcp_shape(tools[0].function)["inputSchema"], is_strict)], route
    return [tools, binding.bound], route


def langchain_graph(graph):
    """The agents of LangChain and LangGraph keep their model only in a closure."""
    steps = [getattr(node, "bound", None) for node in graph.nodes.values()]
    functions = [step.func for step in steps if inspect.isfunction(getattr(step, "func", None))]
    held = {name: value for each in functions for name, value in inspect.getclosurevars(each).nonlocals.items()}
    tools = [list(step.tools_by_name.values()) for step in steps if is_a(step, "langgraph", "ToolNode")]
    return [tools, held.get("static_model")], route_to(held["model"]) if "default_tools" in held else {}


AGENTS = [
    ("agents", ["Agent", "AgentBase"], openai_agent),
    ("langchain_core", ["RunnableBinding"], langchain_binding),
    ("langchain_core", ["RunnableSequence"], lambda sequence: (sequence.steps, {})),
    ("langgraph", ["CompiledStateGraph"], langchain_graph),
]

# The package and classes of a value, its framework, and how to list it.
LIBRARIES = [
    ("fastmcp", ["FastMCP"], "fastmcp", fastmcp_server),
    ("fastmcp", ["Tool"], "fastmcp", fastmcp_tool),
    ("mcp", ["FastMCP", "MCPServer"], "mcp-sdk", sdk_server),
    ("mcp", ["Server"], "mcp-sdk", sdk_low_level_server),
    ("mcp", ["Tool"], "mcp-sdk", sdk_tool),
    ("mcp_types", ["Tool"], "mcp-sdk", sdk_tool),
    ("agents", ["FunctionTool"], "openai-agents", openai_agents_tool),
    ("langchain_core", ["BaseTool"], "langchain-python", langchain_tool),
    ("anthropic", ["BaseFunctionTool"], None, anthropic_tool),
    (__name__, ["BoundTool"], "langchain-python", bound_tool),
    (__name__, ["Output"], None, response_format),
]
PLAIN = (None, plain_tool)
SERVERS = (fastmcp_server, sdk_server, sdk_low_level_server)


def library_of(value):
    for package, names, framework, definitions in LIBRARIES:
        if is_a(value, package, *names):
            return framework, definitions
    return PLAIN if is_definition(value) else None


def is_definition(value):
    if not issubclass(type(value), dict):
        return False

    def holds(*keys):
        return any(isinstance(value.get(key), dict) for key in keys)

    if holds("toolSpec") or "functionDeclarations" in value or "function_declarations" in value:
        return True
    if value.get("type") == "function" and holds("function", "parameters"):
        return True
    if not any(isinstance(value.get(key), str) for key in ("name", "description")):
        return False
    has_schema = holds("parameters") and str(value["parameters"].get("type")).lower() == "object"
    return has_schema or holds(*SCHEMA_KEYS) or ("description" in value and holds_model(value))


def find_tools(value, opened, depth=0, origin=None):
    """The tools and servers in a value, each with its library, and with the collection and the agent that contain it."""
    origin = origin or {"collection": 0}
    library = library_of(value)
    if library:
        return [(value, library, origin)]
    if depth == DEEPEST or id(value) in opened:
        return []
    opened[id(value)] = value
    origin = {**origin, "collection": len(opened)}
    # By type alone, since isinstance initialises a lazy proxy, which may throw.
    if issubclass(type(value), (list, tuple)):
        # In a list of definitions, one that is too broken to be recognised must be reported, not skipped.
        if any(map(is_definition, value)):
            items = [item for item in value if library_of(item) or type(item) is dict]
            return [(item, library_of(item) or PLAIN, origin) for item in items]
        members = value
    elif issubclass(type(value), dict):
        members = list(value.values())
    else:
        contents = next((each for package, names, each in AGENTS if is_a(value, package, *names)), None)
        members, route = contents(value) if contents else ([], {})
        origin.update(route)
        # Another agent, or a name of the module, may refer to the same list.
        members = [list(member) if type(member) is list else member for member in members]
    return [found for member in members for found in find_tools(member, opened, depth + 1, origin)]


def place_of(function):
    try:
        file = inspect.getsourcefile(inspect.unwrap(function))
    except (OSError, TypeError, ValueError):
        return {}
    return {"file": os.path.abspath(file)} if file and "site-packages" not in file else {}


def import_file(path):
    """Imports a file under the name that the project knows it by, so that its relative imports work."""
    top = path.parent
    while (top / "__init__.py").exists():
        top = top.parent
    roots = [Path.cwd() / "src", Path.cwd()]
    sys.path[:0] = [str(folder) for folder in [top, *roots]]
    # A package needs no __init__.py.
    root = top if top != path.parent else next((root for root in roots if root in path.parents), top)
    parts = path.relative_to(root).with_suffix("").parts
    name = ".".join(parts[:-1] if parts[-1] == "__init__" else parts)
    if is_found_as(name, path):
        return importlib.import_module(name)
    # The name is another module's, or is not a valid name.
    spec = importlib.util.spec_from_file_location("tooldef_source", path)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def is_found_as(name, path):
    if not all(part and not part.startswith(".") for part in name.split(".")):
        return False
    try:
        spec = importlib.util.find_spec(name)
    except (ModuleNotFoundError, ValueError):
        return False
    return bool(spec and spec.origin) and Path(spec.origin).resolve() == path


def attempt(predicate, action):
    try:
        return action()
    except Exception as error:
        # A task group wraps the cause in a generic error.
        while type(error).__name__ == "ExceptionGroup":
            error = error.exceptions[0]
        lines = traceback.format_exception(type(error), error, error.__traceback__)
        sys.stderr.writelines(line for line in lines if __file__ not in line and "importlib" not in line)
        raise Failure(f"{predicate}: {type(error).__name__}: {error}") from error


def names_of(module, picked):
    name = picked[:-2] if picked.endswith("()") else picked
    if not name:
        return {key: value for key, value in vars(module).items() if not key.startswith("__")}
    if not hasattr(module, name):
        raise Failure(f'does not define "{name}"')
    value = getattr(module, name)
    # It is called only if the source says so, since it might be a tool.
    if name != picked:
        value = attempt(f'cannot get "{picked}"', lambda: awaited(value()))
    return {name: value}


def awaited(value):
    return asyncio.run(value) if inspect.iscoroutine(value) else value


async def add_to(answer, value, library, exported, holder):
    framework, definitions = library
    origin = {**holder, "exported": exported, "isServed": definitions in SERVERS}
    if framework:
        origin["framework"] = framework
    if type(value) is Output:
        origin.update(isResponseFormat=True, strict=bool(value.strict))
    try:
        tools = [{"definition": sent, **origin, **place_of(code)} async for sent, code in definitions(value)]
    except UnknownDefinition as reason:
        named = value["function"] if isinstance(value.get("function"), dict) else value
        answer["skipped"].append({"name": str(named.get("name", exported)), "reason": str(reason)})
        return
    except Exception as error:
        # A server that cannot list one tool lists none.
        if definitions in SERVERS:
            raise
        reason = str(error).partition("\n")[0]
        answer["skipped"].append({"name": getattr(value, "name", exported), "reason": reason, "isError": True})
        return
    # Serialised here, so that a value that JSON cannot represent is reported on its tool.
    answer["tools"] += json.loads(json.dumps(tools, allow_nan=False))


def list_tools(file, picked):
    module = attempt("cannot be imported", lambda: import_file(Path(file).resolve()))
    names, opened = names_of(module, picked), {}
    found = [
        (name, *each)
        for name, value in names.items()
        for each in attempt(f'cannot list "{name}"', lambda: find_tools(value, opened))
    ]
    # A bound tool is listed as it was written, if the module has that too.
    written = {each[1].name: each[1:3] for each in found if each[2][1] is langchain_tool}
    found = [
        (name, *(type(value) is BoundTool and written.get(value.name) or (value, library)), holder)
        for name, value, library, holder in found
    ]
    # A tool that has its own name and is also in a collection uses its position there.
    collected = {id(value) for name, value, *_ in found if value is not names[name]}
    answer = {"tools": [], "skipped": [], "versions": {}}
    # What LangChain does to a schema depends on its release.
    if "langchain_core" in sys.modules:
        answer["versions"]["langchain-core"] = sys.modules["langchain_core"].__version__
    for name, value, library, holder in found:
        if value is not names[name] or id(value) not in collected:
            attempt(f'cannot list "{name}"', lambda: asyncio.run(add_to(answer, value, library, name, holder)))
    return answer


def main():
    file, picked = (sys.argv[1:] + [""])[:2]
    # The module sees no arguments and no folder of tooldef's, and leaves no cache in the project.
    sys.argv = [file]
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != Path(__file__).resolve().parent]
    sys.dont_write_bytecode = True
    # Saved now, because a server may close or redirect stdout.
    out = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    try:
        answer = list_tools(file, picked)
    except Failure as failure:
        answer = {"tools": [], "skipped": [], "failure": str(failure)}
    out.write(f"\n{ANSWER_MARK}{json.dumps(answer)}\n")
    out.flush()
    # Threads that the module has started would keep the process alive.
    os._exit(0)


if __name__ == "__main__":
    main()
