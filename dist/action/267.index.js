export const id = 267;
export const ids = [267];
export const modules = {

/***/ 27183:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ wordsOf)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95637);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78010);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47709);



const SHELL_OPERATOR = /^(&&?|\|\|?|;|\d?>>?(&\d|\/dev\/null)?|<)$/;
const ASSIGNMENT = /^\w+=/;
function wordsOf(line) {
	if (typeof line !== "string") return line;
	const words = splitLine(line);
	const operator = words.find((word) => SHELL_OPERATOR.test(word) && line.split(/\s+/).includes(word));
	if (operator !== void 0) throw new _listing_js__WEBPACK_IMPORTED_MODULE_1__.n(`has ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_2__.s)(operator)} in its command, but is not run by a shell`, "Run the other steps beforehand, or put them in a script. \"cwd\" sets the folder.");
	if (ASSIGNMENT.test(words[0] ?? "")) throw new _listing_js__WEBPACK_IMPORTED_MODULE_1__.n("sets a variable in its command, but is not run by a shell", "Put it in \"env\".");
	return words;
}
function splitLine(line) {
	try {
		return (0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .split */ .lD)(process.platform === "win32" ? line.replaceAll("\\", "\\\\") : line);
	} catch {
		throw new _listing_js__WEBPACK_IMPORTED_MODULE_1__.n("has an unclosed quote in its command", "Close it, or write a list of words.");
	}
}



/***/ }),

/***/ 64673:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ expandGlob)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var fast_glob__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25648);
/* harmony import */ var _globs2_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23010);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51373);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52785);





function expandGlob(glob, folder) {
	if (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__.u)(folder)?.isDirectory()) return [];
	return fast_glob__WEBPACK_IMPORTED_MODULE_1__.sync((0,_globs2_js__WEBPACK_IMPORTED_MODULE_3__.c)(glob), {
		cwd: folder,
		ignore: _entry_js__WEBPACK_IMPORTED_MODULE_4__.t.map((name) => `**/${name}/**`),
		dot: true,
		followSymbolicLinks: false,
		onlyFiles: false,
		objectMode: true,
		suppressErrors: true
	}).filter(({ dirent }) => dirent.isFile() || dirent.isSymbolicLink()).map(({ path }) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder, path));
}



/***/ }),

/***/ 267:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openCode: () => (/* binding */ openCode)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var _codebase_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77493);
/* harmony import */ var _language_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71263);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(61944);
/* harmony import */ var _input_limits_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(6810);
/* harmony import */ var _sniff2_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75419);
/* harmony import */ var _load_parser_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(81629);
/* harmony import */ var _boundary_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(54423);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52785);
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(5248);
/* harmony import */ var _globs2_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(23010);
/* harmony import */ var _glob2_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(64673);
/* harmony import */ var _project_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73998);
/* harmony import */ var _command_line_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(27183);















const EXTENSIONS = [
	..._language_js__WEBPACK_IMPORTED_MODULE_2__.t,
	"go",
	..._codebase_js__WEBPACK_IMPORTED_MODULE_3__.s
];
const CODE_FILE = new RegExp(`(?<!\\.d)\\.(${EXTENSIONS.join("|")})$`);
const EXAMPLE = /(^|\/)(examples?|samples?|demos?|docs?|evals?|benchmarks?)\//i;
const INSTALLED = /^.*[\\/](node_modules[\\/](@[^\\/]+[\\/])?|site-packages[\\/])[^\\/]+/;
async function findCodeFiles({ root, globs, entries }) {
	const inProject = (await new _project_files_js__WEBPACK_IMPORTED_MODULE_4__.t((0,_paths_js__WEBPACK_IMPORTED_MODULE_5__.l)(root) ?? root).under(root, {
		wantsFile: (path) => CODE_FILE.test(path) || /[\\/]package\.json$/.test(path),
		wantsFolder: (path) => !/[\\/](\.?venv|site-packages)$/.test(path)
	})).flatMap(({ kind, path }) => kind === "file" ? path : []);
	const all = (globs ? matching(globs, root) : inProject).filter((path) => CODE_FILE.test(path));
	const views = (path) => [root, ...entries.map((entry) => sharedFolder(entry, path))].map((folder) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__.o)(folder, path));
	const isShipped = (path) => entries.includes(path) || views(path).some((view) => !(0,_sniff2_js__WEBPACK_IMPORTED_MODULE_6__.i)(view) && !_codebase_js__WEBPACK_IMPORTED_MODULE_3__.i.test(view) && (!!globs || !EXAMPLE.test(view)));
	const isBuilt = (path) => {
		const route = (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__.o)(root, path);
		return INSTALLED.test(route.replace(/^/, "/")) || (0,_sniff2_js__WEBPACK_IMPORTED_MODULE_6__.r)(route) && !(0,_sniff2_js__WEBPACK_IMPORTED_MODULE_6__.i)(route) || originalsOf(path).length > 0;
	};
	const shipped = all.filter(isShipped).sort(_collections_js__WEBPACK_IMPORTED_MODULE_7__.n);
	const own = shipped.filter((path) => !isBuilt(path));
	const besideEntries = () => (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__.a)(entries.filter((entry) => !own.includes(entry)).map((entry) => builtFolderOf(entry, root))).flatMap((folder) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__.u)(folder)?.isFile() ? folder : (0,_glob2_js__WEBPACK_IMPORTED_MODULE_8__.t)(`**/*.{${EXTENSIONS.join()}}`, folder)).filter((path) => CODE_FILE.test(path) && isShipped(path));
	return {
		own,
		others: () => (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__.a)([...shipped.filter(isBuilt), ...globs ? [] : besideEntries()]).sort(_collections_js__WEBPACK_IMPORTED_MODULE_7__.n),
		entries: entries.flatMap((entry) => [...originalsOf(entry), entry]),
		manifests: inProject.filter((path) => path.endsWith("package.json"))
	};
}
function matching(globs, root) {
	const excluded = globs.filter((glob) => glob.startsWith("!")).map((glob) => (0,_globs2_js__WEBPACK_IMPORTED_MODULE_9__.r)(glob.replace(/^!(\.\/)?/, "")));
	const paths = globs.filter((glob) => !glob.startsWith("!")).flatMap((pattern) => {
		const { base, glob } = (0,_globs2_js__WEBPACK_IMPORTED_MODULE_9__.s)(pattern, (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__.r)(root));
		const start = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, base);
		return (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__.u)(start)?.isFile() ? start : (0,_glob2_js__WEBPACK_IMPORTED_MODULE_8__.t)(glob || "**", start);
	});
	return (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__.a)(paths).filter((path) => !excluded.some((matches) => matches((0,_paths_js__WEBPACK_IMPORTED_MODULE_5__.o)(root, path))));
}
function originalsOf(path) {
	if (!/\.[cm]?js$/.test(path)) return [];
	const typed = path.replace(/js$/, "ts");
	const moved = typed.replace(/(.*[\\/])(dist|build|lib|out|bin)([\\/](esm|cjs|src))?(?=[\\/])/, "$1src");
	return (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__.a)([typed, moved]).filter((each) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__.u)(each)?.isFile());
}
function builtFolderOf(entry, root) {
	const route = `/${(0,_paths_js__WEBPACK_IMPORTED_MODULE_5__.o)(root, entry)}`;
	const top = INSTALLED.exec(route)?.[0] ?? /^.*?\/(dist|build|lib|out)(?=\/)/.exec(route)?.[0];
	return top ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, top) : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(entry) === root ? entry : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(entry);
}
function sharedFolder(one, other) {
	const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(one);
	return (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__.i)(folder, other) || folder === one ? folder : sharedFolder(folder, other);
}
function entriesOf({ server, command, module }, root, folder) {
	const words = (0,_command_line_js__WEBPACK_IMPORTED_MODULE_10__.t)(server ?? command ?? []);
	const named = words.flatMap((word, i) => {
		if (word.startsWith("-")) return [];
		if (words[i - 1] === "-m") return pythonModule(word, folder);
		const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder, word);
		if (words[0] === "go" && (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__.u)(path)?.isDirectory()) return (0,_glob2_js__WEBPACK_IMPORTED_MODULE_8__.t)("*.go", path).slice(0, 1);
		return [
			path,
			(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, "node_modules", ".bin", word),
			...words[i - 1]?.match(/^(npx|-y)$/) ? [packageIn(folder, word)] : []
		];
	});
	const file = module?.replace(/#[^#/]*$/, "");
	return (file === void 0 ? named : [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, file)]).filter((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__.u)(path)?.isFile()).map(_paths_js__WEBPACK_IMPORTED_MODULE_5__.s);
}
function packageIn(folder, word) {
	return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, "node_modules", word.replace(/(?<=.)@.*/, ""), "package.json");
}
function pythonModule(name, folder) {
	const path = name.replaceAll(".", "/");
	const installed = (0,_glob2_js__WEBPACK_IMPORTED_MODULE_8__.t)(`{.venv,venv}/[Ll]ib/{,*/}site-packages/${path}{.py,/__init__.py}`, folder);
	return [...["", "src"].flatMap((top) => [
		".py",
		"/__main__.py",
		"/__init__.py"
	].map((end) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, top, path + end))), ...installed];
}
const READ_AHEAD = 1e6;
const SCHEMA = /z\.object\(|\(BaseModel\)/;
async function openCode(runnable, cwd, listed) {
	const code = new _codebase_js__WEBPACK_IMPORTED_MODULE_3__.t(await hostFor(runnable, cwd));
	const [own = [], others] = [code.host.groups[0]?.(), code.host.groups[1]];
	let left = READ_AHEAD;
	for (const path of own.length > 0 ? own : others?.() ?? []) {
		if (listed.aborted) break;
		const text = code.textAt(path) ?? "";
		const isLikely = (0,_sniff2_js__WEBPACK_IMPORTED_MODULE_6__.o)(text) || SCHEMA.test(text);
		if (text.length <= left && isLikely && code.fileAt(path)) left -= text.length;
		await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setImmediate)();
	}
	return code;
}
async function hostFor({ source, root }, cwd) {
	const boundary = new _boundary_js__WEBPACK_IMPORTED_MODULE_11__.t([cwd, root]);
	const entries = entriesOf(source, root, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, source.cwd ?? "")).filter((path) => boundary.resolve(path));
	const files = await findCodeFiles({
		root,
		globs: source.code,
		entries
	});
	const shown = (paths) => paths.map((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__.o)(cwd, path));
	const own = shown(files.own);
	let others;
	const listOthers = () => others ??= shown(files.others());
	const parsers = {};
	const inUse = [
		...own,
		...entries,
		...source.code || own.length === 0 ? listOthers() : []
	];
	for (const language of (0,_collections_js__WEBPACK_IMPORTED_MODULE_7__.a)(inUse.flatMap((path) => (0,_language_js__WEBPACK_IMPORTED_MODULE_2__.n)(path) ?? []))) parsers[language] = await (0,_load_parser_js__WEBPACK_IMPORTED_MODULE_12__.t)(language);
	return {
		parsers,
		groups: [() => own, listOthers],
		entries: shown(files.entries),
		manifests: shown(files.manifests),
		read(path) {
			const stats = (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__.u)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, path));
			const real = stats?.isFile() && stats.size <= _input_limits_js__WEBPACK_IMPORTED_MODULE_13__.t.codeBytes && boundary.resolve((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, path));
			return real ? (0,_read_file_js__WEBPACK_IMPORTED_MODULE_14__.n)(real) : void 0;
		}
	};
}



/***/ }),

/***/ 95637:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   lD: () => (/* binding */ split)
/* harmony export */ });
/* unused harmony exports quote, join */


/*
  Port of a subset of the features of CPython's shlex module, which provides a
  shell-like lexer. Original code by Eric S. Raymond and other contributors.
*/

class Shlexer {
  constructor (string) {
    this.i = 0
    this.string = string

    /**
     * Characters that will be considered whitespace and skipped. Whitespace
     * bounds tokens. By default, includes space, tab, linefeed and carriage
     * return.
     */
    this.whitespace = ' \t\r\n'

    /**
     * Characters that will be considered string quotes. The token accumulates
     * until the same quote is encountered again (thus, different quote types
     * protect each other as in the shell.) By default, includes ASCII single
     * and double quotes.
     */
    this.quotes = `'"`

    /**
     * Characters that will be considered as escape. Just `\` by default.
     */
    this.escapes = '\\'

    /**
     * The subset of quote types that allow escaped characters. Just `"` by default.
     */
    this.escapedQuotes = '"'

    /**
     * Whether to support ANSI C-style $'' quotes
     * https://www.gnu.org/software/bash/manual/html_node/ANSI_002dC-Quoting.html
     */
    this.ansiCQuotes = true

    /**
     * Whether to support localized $"" quotes
     * https://www.gnu.org/software/bash/manual/html_node/Locale-Translation.html
     *
     * The behavior is as if the current locale is set to C or POSIX, i.e., the
     * contents are not translated.
     */
    this.localeQuotes = true

    this.debug = false
  }

  readChar () {
    return this.string.charAt(this.i++)
  }

  processEscapes (string, quote, isAnsiCQuote) {
    if (!isAnsiCQuote && !this.escapedQuotes.includes(quote)) {
      // This quote type doesn't support escape sequences
      return string
    }

    // We need to form a regex that matches any of the escape characters,
    // without interpreting any of the characters as a regex special character.
    const anyEscape = '[' + this.escapes.replace(/(.)/g, '\\$1') + ']'

    // In regular quoted strings, we can only escape an escape character, and
    // the quote character itself.
    if (!isAnsiCQuote && this.escapedQuotes.includes(quote)) {
      const re = new RegExp(
        anyEscape + '(' + anyEscape + '|\\' + quote + ')', 'g')
      return string.replace(re, '$1')
    }

    // ANSI C quoted strings support a wide variety of escape sequences
    if (isAnsiCQuote) {
      const patterns = {
        // Literal characters
        '([\\\\\'"?])': (x) => x,

        // Non-printable ASCII characters
        'a': () => '\x07',
        'b': () => '\x08',
        'e|E': () => '\x1b',
        'f': () => '\x0c',
        'n': () => '\x0a',
        'r': () => '\x0d',
        't': () => '\x09',
        'v': () => '\x0b',

        // Octal bytes
        '([0-7]{1,3})': (x) => String.fromCharCode(parseInt(x, 8)),

        // Hexadecimal bytes
        'x([0-9a-fA-F]{1,2})': (x) => String.fromCharCode(parseInt(x, 16)),

        // Unicode code units
        'u([0-9a-fA-F]{1,4})': (x) => String.fromCharCode(parseInt(x, 16)),
        'U([0-9a-fA-F]{1,8})': (x) => String.fromCharCode(parseInt(x, 16)),

        // Control characters
        // https://en.wikipedia.org/wiki/Control_character#How_control_characters_map_to_keyboards
        'c(.)': (x) => {
          if (x === '?') {
            return '\x7f'
          } else if (x === '@') {
            return '\x00'
          } else {
            return String.fromCharCode(x.charCodeAt(0) & 31)
          }
        }
      }

      // Construct an uber-RegEx that catches all of the above pattern
      const re = new RegExp(
        anyEscape + '(' + Object.keys(patterns).join('|') + ')', 'g')

      // For each match, figure out which subpattern matched, and apply the
      // corresponding function
      return string.replace(re, function (m, p1) {
        for (const matched in patterns) {
          const mm = new RegExp('^' + matched + '$').exec(p1)
          if (mm === null) {
            continue
          }

          return patterns[matched].apply(null, mm.slice(1))
        }
      })
    }

    // Should not get here
    return undefined
  }

  * [Symbol.iterator] () {
    let inQuote = false
    let inDollarQuote = false
    let escaped = false
    let lastDollar = -2 // position of last dollar sign we saw
    let token

    if (this.debug) {
      console.log('full input:', '>' + this.string + '<')
    }

    while (true) {
      const pos = this.i
      const char = this.readChar()

      if (this.debug) {
        console.log(
          'position:', pos,
          'input:', '>' + char + '<',
          'accumulated:', token,
          'inQuote:', inQuote,
          'inDollarQuote:', inDollarQuote,
          'lastDollar:', lastDollar,
          'escaped:', escaped
        )
      }

      // Ran out of characters, we're done
      if (char === '') {
        if (inQuote) { throw new Error('Got EOF while in a quoted string') }
        if (escaped) { throw new Error('Got EOF while in an escape sequence') }
        if (token !== undefined) { yield token }
        return
      }

      // We were in an escape sequence, complete it
      if (escaped) {
        if (char === '\n') {
          // An escaped newline just means to continue the command on the next
          // line. We just need to ignore it.
        } else if (inQuote) {
          // If we are in a quote, just accumulate the whole escape sequence,
          // as we will interpret escape sequences later.
          token = (token || '') + escaped + char
        } else {
          // Just use the literal character
          token = (token || '') + char
        }

        escaped = false
        continue
      }

      if (this.escapes.includes(char)) {
        if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
          // We encountered an escape character, which is going to affect how
          // we treat the next character.
          escaped = char
          continue
        } else {
          // This string type doesn't use escape characters. Ignore for now.
        }
      }

      // We were in a string
      if (inQuote !== false) {
        // String is finished. Don't grab the quote character.
        if (char === inQuote) {
          token = this.processEscapes(token, inQuote, inDollarQuote === '\'')
          inQuote = false
          inDollarQuote = false
          continue
        }

        // String isn't finished yet, accumulate the character
        token = (token || '') + char
        continue
      }

      // This is the start of a new string, don't accumulate the quotation mark
      if (this.quotes.includes(char)) {
        inQuote = char
        if (lastDollar === pos - 1) {
          if (char === '\'' && !this.ansiCQuotes) {
            // Feature not enabled
          } else if (char === '"' && !this.localeQuotes) {
            // Feature not enabled
          } else {
            inDollarQuote = char
          }
        }

        token = (token || '') // fixes blank string

        if (inDollarQuote !== false) {
          // Drop the opening $ we captured before
          token = token.slice(0, -1)
        }

        continue
      }

      // This is a dollar sign, record that we saw it in case it's the start of
      // an ANSI C or localized string
      if (inQuote === false && char === '$') {
        lastDollar = pos
      }

      // This is whitespace, so yield the token if we have one
      if (this.whitespace.includes(char)) {
        if (token !== undefined) { yield token }
        token = undefined
        continue
      }

      // Otherwise, accumulate the character
      token = (token || '') + char
    }
  }
}


/**
 * Splits a given string using shell-like syntax. This function is the inverse
 * of shlex.join().
 *
 * @param {String} s String to split.
 * @returns {String[]}
 */
function split (s) {
  return Array.from(new Shlexer(s))
}

/**
 * Escapes a potentially shell-unsafe string using quotes.
 *
 * @param {String} s String to quote
 * @returns {String}
 */
function quote (s) {
  if (s === '') { return '\'\'' }

  const unsafeRe = /[^\w@%\-+=:,./]/
  if (!unsafeRe.test(s)) { return s }

  return ('\'' + s.replace(/('+)/g, '\'"$1"\'') + '\'').replace(/^''|''$/g, '')
}


/**
 * Concatenate the tokens of the list args and return a string. This function
 * is the inverse of shlex.split().
 *
 * The returned value is shell-escaped to protect against injection
 * vulnerabilities (see shlex.quote()).
 *
 * @param {String[]} args List of args to join
 * @returns {String}
 */
function join (args) {
  if (!Array.isArray(args)) {
    throw new TypeError("args should be an array")
  }
  return args.map(quote).join(" ")
}


/***/ })

};
