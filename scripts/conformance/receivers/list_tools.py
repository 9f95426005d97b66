"""Lists the tools of MCP servers with the Python SDK: list_tools.py RESULT_FILE URL..."""

import asyncio
import json
import sys

from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client


async def list_tools(url):
    """An empty list stands for one that the SDK refuses."""
    async with streamable_http_client(url) as (read, write, *_), ClientSession(read, write) as session:
        await session.initialize()
        try:
            result = await session.list_tools()
        except Exception as error:
            print(url, repr(error))
            return []
        return [tool.model_dump(mode="json", by_alias=True) for tool in result.tools]


async def main(result_file, *urls):
    lists = [await list_tools(url) for url in urls]
    with open(result_file, "w", encoding="utf-8") as file:
        json.dump(lists, file)


asyncio.run(main(*sys.argv[1:]))
