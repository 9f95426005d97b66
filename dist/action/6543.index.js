export const id = 6543;
export const ids = [6543];
export const modules = {

/***/ 86543:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  generate: () => (/* binding */ generate)
});

// EXTERNAL MODULE: ./dist/.stage/value.js
var _stage_value = __webpack_require__(49112);
// EXTERNAL MODULE: ./dist/.stage/generated-files.js
var generated_files = __webpack_require__(71054);
// EXTERNAL MODULE: ./dist/.stage/pipeline.js
var pipeline = __webpack_require__(99475);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./dist/.stage/read-file.js
var read_file = __webpack_require__(5248);
// EXTERNAL MODULE: ./dist/.stage/faults.js
var faults = __webpack_require__(99060);
// EXTERNAL MODULE: ./dist/.stage/collections.js
var collections = __webpack_require__(61944);
// EXTERNAL MODULE: ./dist/.stage/document.js
var _stage_document = __webpack_require__(81268);
// EXTERNAL MODULE: ./dist/.stage/tool-set.js
var tool_set = __webpack_require__(65330);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./dist/.stage/text.js
var _stage_text = __webpack_require__(18074);
// EXTERNAL MODULE: ./dist/.stage/text2.js
var text2 = __webpack_require__(78010);
// EXTERNAL MODULE: ./dist/.stage/tool.js
var _stage_tool = __webpack_require__(15715);
// EXTERNAL MODULE: ./node_modules/get-east-asian-width/index.js + 3 modules
var get_east_asian_width = __webpack_require__(55322);
// EXTERNAL MODULE: ./dist/.stage/normalise.js
var normalise = __webpack_require__(62179);
// EXTERNAL MODULE: ./dist/.stage/openapi.js
var openapi = __webpack_require__(14953);
// EXTERNAL MODULE: ./dist/.stage/context.js
var _stage_context = __webpack_require__(56638);
// EXTERNAL MODULE: ./dist/.stage/paths.js
var _stage_paths = __webpack_require__(52785);
// EXTERNAL MODULE: ./dist/.stage/write-file.js + 1 modules
var write_file = __webpack_require__(11162);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/base.js + 1 modules
var base = __webpack_require__(86311);
;// CONCATENATED MODULE: ./node_modules/diff/libesm/diff/line.js


class LineDiff extends base/* default */.A {
    constructor() {
        super(...arguments);
        this.tokenize = tokenize;
    }
    normalizeToken(token, options) {
        // Casing is normalized in super
        token = super.normalizeToken(token, options);
        // If we're ignoring whitespace, we need to normalise lines by stripping
        // whitespace before checking equality. (This has an annoying interaction
        // with newlineIsToken that requires special handling: if newlines get their
        // own token, then we DON'T want to trim the *newline* tokens down to empty
        // strings, since this would cause us to treat whitespace-only line content
        // as equal to a separator between lines, which would be weird and
        // inconsistent with the documented behavior of the options.)
        if (options.ignoreWhitespace) {
            if (!options.newlineIsToken || !token.includes('\n')) {
                token = token.trim();
            }
        }
        else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
            if (token.endsWith('\n')) {
                token = token.slice(0, -1);
            }
        }
        return token;
    }
}
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
    return lineDiff.diff(oldStr, newStr, options);
}
function diffTrimmedLines(oldStr, newStr, options) {
    options = generateOptions(options, { ignoreWhitespace: true });
    return lineDiff.diff(oldStr, newStr, options);
}
// Exported standalone so it can be used from jsonDiff too.
function tokenize(value, options) {
    if (options.stripTrailingCr) {
        // remove one \r before \n to match GNU diff's --strip-trailing-cr behavior
        value = value.replace(/\r\n/g, '\n');
    }
    if (options.newlineIsToken) {
        const tokens = value.split(/(\n|\r\n)/);
        // Ignore the final empty token that occurs if the string ends with a new line
        if (!tokens[tokens.length - 1]) {
            tokens.pop();
        }
        return tokens;
    }
    return value.match(/.*?\n|.+$/gs) || [];
}
//# sourceMappingURL=line.js.map
;// CONCATENATED MODULE: ./node_modules/diff/libesm/patch/create.js

/**
 * Returns true if the filename contains characters that require C-style
 * quoting (as used by Git and GNU diffutils in diff output), or if it
 * contains leading or trailing spaces (in which case GNU `diff -u`, though
 * not Git, will also quote the filename).
 */
function needsQuoting(s) {
    if (s.startsWith(' ') || s.endsWith(' ')) {
        return true;
    }
    for (let i = 0; i < s.length; i++) {
        if (s[i] < '\x20' || s[i] > '\x7e' || s[i] === '"' || s[i] === '\\') {
            return true;
        }
    }
    return false;
}
/**
 * C-style quotes a filename, encoding special characters as escape sequences
 * and non-ASCII bytes as octal escapes. This is the inverse of
 * `parseQuotedFileName` in parse.ts.
 *
 * Non-ASCII bytes are encoded as UTF-8 before being emitted as octal escapes.
 * This matches the behaviour of both Git and GNU diffutils, which always emit
 * UTF-8 octal escapes regardless of the underlying filesystem encoding (e.g.
 * Git for Windows converts from NTFS's UTF-16 to UTF-8 internally).
 *
 * If the filename doesn't need quoting, returns it as-is.
 */
function quoteFileNameIfNeeded(s) {
    if (!needsQuoting(s)) {
        return s;
    }
    let result = '"';
    const bytes = new TextEncoder().encode(s);
    let i = 0;
    while (i < bytes.length) {
        const b = bytes[i];
        // See https://en.wikipedia.org/wiki/Escape_sequences_in_C#Escape_sequences
        if (b === 0x07) {
            result += '\\a';
        }
        else if (b === 0x08) {
            result += '\\b';
        }
        else if (b === 0x09) {
            result += '\\t';
        }
        else if (b === 0x0a) {
            result += '\\n';
        }
        else if (b === 0x0b) {
            result += '\\v';
        }
        else if (b === 0x0c) {
            result += '\\f';
        }
        else if (b === 0x0d) {
            result += '\\r';
        }
        else if (b === 0x22) {
            result += '\\"';
        }
        else if (b === 0x5c) {
            result += '\\\\';
        }
        else if (b >= 0x20 && b <= 0x7e) {
            // Just a printable ASCII character that is neither a double quote nor a
            // backslash; no need to escape it.
            result += String.fromCharCode(b);
        }
        else {
            // Either part of a non-ASCII character or a control character without a
            // special escape sequence; needs escaping as a 3-digit octal escape
            result += '\\' + b.toString(8).padStart(3, '0');
        }
        i++;
    }
    result += '"';
    return result;
}
const INCLUDE_HEADERS = {
    includeIndex: true,
    includeUnderline: true,
    includeFileHeaders: true
};
const FILE_HEADERS_ONLY = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: true
};
const OMIT_HEADERS = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: false
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    let optionsObj;
    if (!options) {
        optionsObj = {};
    }
    else if (typeof options === 'function') {
        optionsObj = { callback: options };
    }
    else {
        optionsObj = options;
    }
    const { context = 4 } = optionsObj;
    // @ts-expect-error (runtime check for something that is correctly a static type error)
    if (optionsObj.newlineIsToken) {
        throw new Error('newlineIsToken may not be used with patch-generation functions, only with diffing functions');
    }
    if (!optionsObj.callback) {
        return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
    }
    else {
        const { callback } = optionsObj;
        diffLines(oldStr, newStr, {
            ...optionsObj,
            callback: (diff) => {
                const patch = diffLinesResultToPatch(diff);
                // TypeScript is unhappy without the cast because it does not understand that `patch` may
                // be undefined here only if `callback` is StructuredPatchCallbackAbortable:
                callback(patch);
            }
        });
    }
    function diffLinesResultToPatch(diff) {
        // STEP 1: Build up the patch with no "\ No newline at end of file" lines and with the arrays
        //         of lines containing trailing newline characters. We'll tidy up later...
        if (!diff) {
            return;
        }
        diff.push({ value: '', lines: [] }); // Append an empty value to make cleanup easier
        function contextLines(lines) {
            return lines.map(function (entry) { return ' ' + entry; });
        }
        const hunks = [];
        let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
        for (let i = 0; i < diff.length; i++) {
            const current = diff[i], lines = current.lines || splitLines(current.value);
            current.lines = lines;
            if (current.added || current.removed) {
                // If we have previous context, start with that
                if (!oldRangeStart) {
                    const prev = diff[i - 1];
                    oldRangeStart = oldLine;
                    newRangeStart = newLine;
                    if (prev) {
                        curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
                        oldRangeStart -= curRange.length;
                        newRangeStart -= curRange.length;
                    }
                }
                // Output our changes
                for (const line of lines) {
                    curRange.push((current.added ? '+' : '-') + line);
                }
                // Track the updated file position
                if (current.added) {
                    newLine += lines.length;
                }
                else {
                    oldLine += lines.length;
                }
            }
            else {
                // Identical context lines. Track line changes
                if (oldRangeStart) {
                    // Close out any changes that have been output (or join overlapping)
                    if (lines.length <= context * 2 && i < diff.length - 2) {
                        // Overlapping
                        for (const line of contextLines(lines)) {
                            curRange.push(line);
                        }
                    }
                    else {
                        // end the range and output
                        const contextSize = Math.min(lines.length, context);
                        for (const line of contextLines(lines.slice(0, contextSize))) {
                            curRange.push(line);
                        }
                        const hunk = {
                            oldStart: oldRangeStart,
                            oldLines: (oldLine - oldRangeStart + contextSize),
                            newStart: newRangeStart,
                            newLines: (newLine - newRangeStart + contextSize),
                            lines: curRange
                        };
                        hunks.push(hunk);
                        oldRangeStart = 0;
                        newRangeStart = 0;
                        curRange = [];
                    }
                }
                oldLine += lines.length;
                newLine += lines.length;
            }
        }
        // Step 2: eliminate the trailing `\n` from each line of each hunk, and, where needed, add
        //         "\ No newline at end of file".
        for (const hunk of hunks) {
            for (let i = 0; i < hunk.lines.length; i++) {
                if (hunk.lines[i].endsWith('\n')) {
                    hunk.lines[i] = hunk.lines[i].slice(0, -1);
                }
                else {
                    hunk.lines.splice(i + 1, 0, '\\ No newline at end of file');
                    i++; // Skip the line we just added, then continue iterating
                }
            }
        }
        return {
            oldFileName: oldFileName, newFileName: newFileName,
            oldHeader: oldHeader, newHeader: newHeader,
            hunks: hunks
        };
    }
}
/**
 * creates a unified diff patch.
 *
 * @param patch either a single structured patch object (as returned by `structuredPatch`) or an
 *   array of them (as returned by `parsePatch`).
 * @param headerOptions behaves the same as the `headerOptions` option of `createTwoFilesPatch`.
 *   Ignored for patches where `isGit` is `true`.
 *
 * When a patch has `isGit: true`, `formatPatch` output is changed to more closely match Git's
 * output: it emits a `diff --git` header, emits Git extended headers as appropriate based on
 * properties like `isRename`, `isCreate`, `newMode`, etc, and will omit `---`/`+++` file
 * headers for patches with no hunks (e.g. renames without content changes).
 */
function formatPatch(patch, headerOptions) {
    var _a, _b, _c, _d, _e, _f;
    if (!headerOptions) {
        headerOptions = INCLUDE_HEADERS;
    }
    if (Array.isArray(patch)) {
        if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every(p => p.isGit)) {
            throw new Error('Cannot omit file headers on a multi-file patch. '
                + '(The result would be unparseable; how would a tool trying to apply '
                + 'the patch know which changes are to which file?)');
        }
        return patch.map(p => formatPatch(p, headerOptions)).join('\n');
    }
    const ret = [];
    // Git patches have a fixed header format (diff --git, extended headers,
    // and ---/+++ when hunks are present), so headerOptions is ignored.
    if (patch.isGit) {
        headerOptions = INCLUDE_HEADERS;
        // Emit Git-style diff --git header and extended headers.
        // Git never puts /dev/null in the "diff --git" line; for file
        // creations/deletions it uses the real filename on both sides.
        if (!patch.oldFileName) {
            throw new Error('oldFileName must be specified for Git patches');
        }
        if (!patch.newFileName) {
            throw new Error('newFileName must be specified for Git patches');
        }
        let gitOldName = patch.oldFileName;
        let gitNewName = patch.newFileName;
        if (patch.isCreate && gitOldName === '/dev/null') {
            gitOldName = gitNewName.replace(/^b\//, 'a/');
        }
        else if (patch.isDelete && gitNewName === '/dev/null') {
            gitNewName = gitOldName.replace(/^a\//, 'b/');
        }
        ret.push('diff --git ' + quoteFileNameIfNeeded(gitOldName) + ' ' + quoteFileNameIfNeeded(gitNewName));
        if (patch.isDelete) {
            ret.push('deleted file mode ' + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : '100644'));
        }
        if (patch.isCreate) {
            ret.push('new file mode ' + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : '100644'));
        }
        if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
            ret.push('old mode ' + patch.oldMode);
            ret.push('new mode ' + patch.newMode);
        }
        if (patch.isRename) {
            ret.push('rename from ' + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : '').replace(/^a\//, '')));
            ret.push('rename to ' + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : '').replace(/^b\//, '')));
        }
        if (patch.isCopy) {
            ret.push('copy from ' + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : '').replace(/^a\//, '')));
            ret.push('copy to ' + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : '').replace(/^b\//, '')));
        }
        if (patch.isBinary) {
            const oldName = patch.isCreate ? '/dev/null' : patch.oldFileName;
            const newName = patch.isDelete ? '/dev/null' : patch.newFileName;
            ret.push('Binary files ' + quoteFileNameIfNeeded(oldName) + ' and ' + quoteFileNameIfNeeded(newName) + ' differ');
        }
    }
    else {
        if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== undefined) {
            ret.push('Index: ' + quoteFileNameIfNeeded(patch.oldFileName));
        }
        if (headerOptions.includeUnderline) {
            ret.push('===================================================================');
        }
    }
    // Emit --- / +++ file headers. For Git patches with no hunks (e.g.
    // pure renames, mode-only changes), Git omits these, so we do too.
    const hasHunks = patch.hunks.length > 0;
    if (headerOptions.includeFileHeaders && patch.oldFileName !== undefined && patch.newFileName !== undefined
        && (!patch.isGit || hasHunks)) {
        ret.push('--- ' + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? '\t' + patch.oldHeader : ''));
        ret.push('+++ ' + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? '\t' + patch.newHeader : ''));
    }
    for (let i = 0; i < patch.hunks.length; i++) {
        const hunk = patch.hunks[i];
        // Unified Diff Format quirk: If the chunk size is 0,
        // the first number is one lower than one would expect.
        // https://www.artima.com/weblogs/viewpost.jsp?thread=164293
        const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
        const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
        ret.push('@@ -' + oldStart + ',' + hunk.oldLines
            + ' +' + newStart + ',' + hunk.newLines
            + ' @@');
        for (const line of hunk.lines) {
            ret.push(line);
        }
    }
    return ret.join('\n') + '\n';
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    if (typeof options === 'function') {
        options = { callback: options };
    }
    if (!(options === null || options === void 0 ? void 0 : options.callback)) {
        const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
        if (!patchObj) {
            return;
        }
        return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
    }
    else {
        const { callback } = options;
        structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
            ...options,
            callback: patchObj => {
                if (!patchObj) {
                    callback(undefined);
                }
                else {
                    callback(formatPatch(patchObj, options.headerOptions));
                }
            }
        });
    }
}
function createPatch(fileName, oldStr, newStr, oldHeader, newHeader, options) {
    return createTwoFilesPatch(fileName, fileName, oldStr, newStr, oldHeader, newHeader, options);
}
/**
 * Split `text` into an array of lines, including the trailing newline character (where present)
 */
function splitLines(text) {
    const hasTrailingNl = text.endsWith('\n');
    const result = text.split('\n').map(line => line + '\n');
    if (hasTrailingNl) {
        result.pop();
    }
    else {
        result.push(result.pop().slice(0, -1));
    }
    return result;
}
//# sourceMappingURL=create.js.map
// EXTERNAL MODULE: ./dist/.stage/path.js
var path = __webpack_require__(60754);
// EXTERNAL MODULE: ./dist/.stage/git2.js
var git2 = __webpack_require__(56991);
// EXTERNAL MODULE: ./dist/.stage/parse-document.js
var parse_document = __webpack_require__(55266);
// EXTERNAL MODULE: ./dist/.stage/output-syntax.js
var output_syntax = __webpack_require__(80942);
// EXTERNAL MODULE: ./dist/.stage/generated-entries.js
var generated_entries = __webpack_require__(62205);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./dist/.stage/plan.js
var _stage_plan = __webpack_require__(39810);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./dist/.stage/runnable.js
var runnable = __webpack_require__(78464);
;// CONCATENATED MODULE: ./dist/.stage/generate.js






























const HIDDEN = /[^\P{Cc}\s]|[\u200b\u202a-\u202e\u2060-\u2069\ufeff]|(?<!\u{1f3f4}[\u{e0020}-\u{e007e}]{0,6})[\u{e0000}-\u{e007f}]/gu;
const CODE_OR_URL = /(?<!`)(`{1,2})([^`]+)\1(?!`)|\b(?:https?:\/\/|www\.)[^\s`"<>]*[^\s`"'<>.,;:!?)\]]/g;
const SPECIAL = /[\\`*[\]~<]|&(?=#?\w+;)|(?<![\p{L}\p{N}_])_+|_+(?![\p{L}\p{N}_])/gu;
const ENTITIES = {
	"<": "&lt;",
	"&": "&amp;"
};
const LIST_ITEM = /^(\s*)(?:[-*+•]|(\d{1,3})[.)])\s+(\S.*)$/;
const FENCE$1 = /^\s*(`{3,}|~{3,})[\w-]*\s*$/;
const HEADING = /^#{1,6} +(\S.*)$/;
const BOLD_LABEL = /^\*\*([\p{L}][^*`]*):\*\*(?:\s+|$)/u;
const LABEL = /^[\w -]{1,30}(?: \([^()]*\))?:(?:\s|$)/;
function visible(text) {
	return text.replace(HIDDEN, (hidden) => hidden.split("").map(_stage_text.n).join(""));
}
function oneLine(text) {
	return visible(text).replace(/\s+/g, " ").trim();
}
function escaped(text) {
	return text.replace(SPECIAL, (special) => ENTITIES[special] ?? special.replace(/./g, "\\$&"));
}
function codeSpan(text) {
	const line = oneLine(text);
	return line === "" || /`|<!--|\\\|/.test(line) ? escaped(line) : `\`${line}\``;
}
function inlineText(text) {
	const line = oneLine(text);
	const hasFormula = /\$\S(?:.*\S)?\$/.test(line);
	const plain = (part) => escaped(part).replaceAll("$", hasFormula ? "&#36;" : "$$");
	let [result, reached] = ["", 0];
	for (const { 0: match, 2: code, index } of line.matchAll(CODE_OR_URL)) {
		const span = code === void 0 && plain(match) === match ? match : codeSpan(code ?? match);
		const before = plain(line.slice(reached, index));
		result += before + (before === "" && result.endsWith("`") ? " " : "") + span;
		reached = index + match.length;
	}
	return result + plain(line.slice(reached));
}
function itemLines(text) {
	return text.split(/\n\s*(?=(?:[-*+•]|\d{1,3}[.)]) +\S)/).map((line, i) => inlineText(i > 0 ? line.replace(/^[-*+]/, "•") : line)).filter(Boolean);
}
function lineText(text) {
	const [label, words = ""] = BOLD_LABEL.exec(text) ?? [];
	if (label) return `**${inlineText(words)}:** ${inlineText(text.slice(label.length))}`.trimEnd();
	return inlineText(text).replace(/^[#>+=|:-]/, "\\$&").replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}
function blockText(text) {
	const lines = visible(text).split(/\r\n|[\n\r\u2028\u2029]/);
	const blocks = [];
	for (let start = 0; start < lines.length;) {
		const { end, markdown } = codeBlockAt(lines, start) ?? listAt(lines, start) ?? paragraphAt(lines, start);
		if (markdown !== "") blocks.push(markdown);
		start = end;
	}
	return blocks;
}
function indentOf(line) {
	return line.search(/\S|$/);
}
function codeBlockAt(lines, start) {
	const [, fence] = FENCE$1.exec(lines[start] ?? "") ?? [];
	const close = fence ? lines.findIndex((line, i) => i > start && line.trim() === fence) : -1;
	const body = lines.slice(start + 1, close);
	if (close <= start + 1 || body.some((line) => /```|<!--/.test(line))) return void 0;
	const margin = indentOf(lines[start] ?? "");
	const code = body.map((line) => line.slice(Math.min(margin, indentOf(line))).trimEnd());
	return {
		end: close + 1,
		markdown: [
			"```",
			...code,
			"```"
		].join("\n")
	};
}
function listAt(lines, start) {
	const root = {
		indent: -1,
		number: void 0,
		text: "",
		items: []
	};
	const open = [root];
	let end = start;
	for (let i = start; i < lines.length; i++) {
		const line = lines[i] ?? "";
		const [, margin, digits, text = ""] = LIST_ITEM.exec(line) ?? [];
		const last = open.at(-1) ?? root;
		if (margin !== void 0) {
			while ((open.at(-1) ?? root).indent >= margin.length) open.pop();
			const item = {
				indent: margin.length,
				number: digits ? Number(digits) : void 0,
				text,
				items: []
			};
			open.at(-1)?.items.push(item);
			open.push(item);
		} else if (last !== root && line.trim() === "") continue;
		else if (last !== root && i === end && indentOf(line) > last.indent && !FENCE$1.test(line)) last.text += ` ${line}`;
		else break;
		end = i + 1;
	}
	return end > start ? {
		end,
		markdown: listText(root.items)
	} : void 0;
}
function listText(items) {
	const isNumbered = items.every(({ number }, i) => number === i + 1);
	return items.map(({ number, text, items: inner }) => {
		const bullet = isNumbered ? `${number}. ` : "- ";
		const line = lineText(isNumbered || number === void 0 ? text : `${number}. ${text}`);
		const below = inner.length > 0 ? `\n${listText(inner)}`.replaceAll("\n", `\n${" ".repeat(bullet.length)}`) : "";
		return bullet + line + below;
	}).join("\n");
}
function paragraphAt(lines, start) {
	const first = lines[start]?.trim() ?? "";
	const [, heading] = HEADING.exec(first) ?? [];
	if (first === "") return {
		end: start + 1,
		markdown: ""
	};
	if (heading && /^\p{L}.*[\p{L}\p{N}:]$/u.test(heading) && start < lines.length - 1) return {
		end: start + 1,
		markdown: `**${inlineText(heading)}**`
	};
	const kept = [first];
	let end = start + 1;
	for (; end < lines.length; end++) {
		const line = lines[end]?.trim() ?? "";
		if (line === "" || [
			LIST_ITEM,
			FENCE$1,
			HEADING,
			BOLD_LABEL
		].some((opener) => opener.test(line))) break;
		const previous = kept.pop() ?? "";
		kept.push(...previous.endsWith(":") || LABEL.test(line) ? [previous, line] : [`${previous} ${line}`]);
	}
	return {
		end,
		markdown: kept.map(lineText).join("<br>\n")
	};
}
function tableText(rows) {
	const cells = rows.map((row) => row.map((cell) => cell.replaceAll("|", "\\|")));
	const [head = [], ...body] = cells;
	const widths = head.map((_, i) => cells.reduce((most, row) => Math.max(most, widthOf(row[i] ?? "")), 3));
	const line = (row) => `| ${row.map((cell, i) => cell + " ".repeat((widths[i] ?? 0) - widthOf(cell))).join(" | ")} |`;
	return [
		head,
		widths.map((width) => "-".repeat(width)),
		...body
	].map(line).join("\n");
}
const EMOJI = /\p{RI}{2}|(?:\p{Emoji_Presentation}|\p{Emoji}\ufe0f)[\p{Emoji_Modifier}\ufe0f\u20e3\u{e0020}-\u{e007f}]*(?:\u200d\p{Emoji}[\p{Emoji_Modifier}\ufe0f]?)*/gu;
function widthOf(text) {
	return [...text.replace(EMOJI, "  ").replace(/[\u0300-\u036f]|[\ufe00-\ufe0f]/g, "")].reduce((sum, character) => sum + (0,get_east_asian_width/* eastAsianWidth */.Q1)(character.codePointAt(0) ?? 0), 0);
}
const MAX_DEPTH = 4;
const UNLISTED_KEYWORDS = (0,text2.u)(`$schema $comment title examples example pattern format minLength maxLength
  minItems maxItems uniqueItems multipleOf minProperties maxProperties`);
function affectsParameterList(path) {
	if (path.at(-1) === "additionalProperties" && isKeywordAt(path, path.length - 1)) return false;
	return !path.some((step, i) => UNLISTED_KEYWORDS.includes(String(step)) && isKeywordAt(path, i));
}
function isKeywordAt(path, i) {
	return !([
		"properties",
		"$defs",
		"definitions"
	].includes(String(path[i - 1])) && isKeywordAt(path, i - 1));
}
function parameterList(schema) {
	if (!schema) return "";
	return fieldLines([(0,normalise.t)((schema.dialect === "openapi" ? (0,openapi.t)(schema) : schema).root)], []).join("\n");
}
function withParts(schemas) {
	const all = new Set(schemas);
	for (const { referenced = [], allOf = [] } of all) for (const part of [...referenced, ...allOf]) all.add(part);
	return [...all];
}
function variantsOf(schema, seen = new Set()) {
	const parts = withParts([schema]).filter((part) => !seen.has(part));
	for (const part of parts) seen.add(part);
	const inner = parts.flatMap(({ anyOf = [], oneOf = [] }) => [...anyOf, ...oneOf]).flatMap((branch) => variantsOf(branch, seen));
	if (parts.length === 0) return [];
	return inner.length === 0 ? [parts] : inner.map((variant) => [...parts, ...variant]);
}
function first(parts, keyword) {
	return parts.find((part) => part[keyword] !== void 0)?.[keyword];
}
function annotationOf(parts, keyword) {
	return parts.map(({ written }) => (0,_stage_value.i)(written) ? (0,_stage_value.c)(written, keyword) : void 0).find((value) => value !== void 0);
}
function contentsOf(schemas) {
	const all = new Set(schemas);
	const contents = [];
	for (const schema of all) for (const variant of variantsOf(schema)) {
		contents.push(variant);
		const items = first(variant, "items");
		if (items) all.add(items);
	}
	return contents;
}
function fieldLines(schemas, enclosing) {
	const isNew = (part) => !!part.properties && !enclosing.flat().includes(part);
	const objects = contentsOf(schemas).filter((variant) => variant.some(isNew));
	const holders = (0,collections.a)(objects.flat().filter(isNew));
	const names = (0,collections.a)(holders.flatMap(({ properties = {} }) => Object.keys(properties)));
	if (names.length > 0 && enclosing.length >= MAX_DEPTH) return ["- …"];
	return names.flatMap((name) => {
		const versions = holders.flatMap(({ properties = {} }) => (0,_stage_value.c)(properties, name) ?? []);
		const isRequired = objects.every((parts) => parts.some(({ required }) => required?.includes(name)));
		const inner = fieldLines(versions, [...enclosing, holders]).map((line) => `  ${line}`);
		return [fieldLine(name, versions, isRequired), ...inner];
	});
}
function fieldLine(name, versions, isRequired) {
	const variants = versions.flatMap((version) => variantsOf(version));
	const parts = (0,collections.a)([...withParts(versions), ...variants.flat()]);
	const traits = [
		typeText(variants),
		isRequired && "required",
		annotationOf(parts, "deprecated") === true && "deprecated"
	];
	const description = annotationOf(parts, "description");
	const defaultValue = annotationOf(parts, "default") ?? null;
	const facts = [
		valuesText(contentsOf(versions)),
		rangeText(variants),
		defaultValue === null ? "" : `Default: ${valueText(defaultValue)}.`
	].filter(Boolean);
	const lines = typeof description === "string" ? itemLines(description) : [];
	const [text = ""] = lines;
	const sentence = facts.length > 0 && /[^.!?。]$/.test(text) ? `${text.replace(/[:,]$/, "")}.` : text;
	const details = lines.length > 1 ? [...lines, facts.join(" ")].filter(Boolean).join("<br>") : [sentence, ...facts].filter(Boolean).join(" ");
	return `- ${codeSpan(name) || "\"\""} (${traits.filter(Boolean).join(", ")})${details && `: ${details}`}`;
}
function typeText(variants, depth = 0) {
	const names = variants.flatMap((parts) => {
		const items = first(parts, "items");
		const itemType = items && depth < 2 ? typeText(variantsOf(items), depth + 1) : "any";
		const implied = first(parts, "enum")?.map(typeOfValue) ?? [first(parts, "properties") ? "object" : items ? "array" : "any"];
		const nullable = annotationOf(parts, "nullable") === true ? ["null"] : [];
		return [...first(parts, "type") ?? implied, ...nullable].map((type) => type !== "array" || itemType === "any" ? type : `array of ${itemType.includes(" or ") ? `(${itemType})` : itemType}`);
	});
	return names.includes("any") ? "any" : inlineText((0,text2.o)((0,collections.a)(names), "or")) || "no value";
}
function typeOfValue(value) {
	if (value === null) return "null";
	if (Array.isArray(value)) return "array";
	return (0,_stage_value.i)(value) ? "object" : typeof value === "object" ? "number" : typeof value;
}
function valueText(value) {
	return codeSpan(typeof value === "string" && /^\S+(?: \S+)*$/.test(value) ? value : (0,_stage_text.t)(value, ""));
}
function valuesText(contents) {
	const values = (0,collections.a)(contents.flatMap((parts) => first(parts, "enum") ?? []).flatMap((value) => value === null ? [] : valueText(value)));
	if (values.length === 0) return "";
	return `${contents.every((parts) => first(parts, "enum") ?? first(parts, "items") ?? first(parts, "type")?.join() === "null") ? values.length === 1 ? "Value" : "Values" : "Values include"}: ${values.join(", ")}.`;
}
function rangeText(variants) {
	const [parts = [], another] = variants.filter((each) => first(each, "type")?.some((type) => type === "number" || type === "integer"));
	if (another) return "";
	const labels = {
		minimum: "Minimum:",
		exclusiveMinimum: "Greater than",
		maximum: "Maximum:",
		exclusiveMaximum: "Less than"
	};
	return Object.keys(labels).flatMap((keyword) => {
		const bound = first(parts, keyword);
		return bound !== void 0 && Math.abs(bound) < Number.MAX_SAFE_INTEGER ? `${labels[keyword]} ${bound}.` : [];
	}).join(" ");
}
const LISTED_ANNOTATIONS = [
	"title",
	"readOnlyHint",
	"destructiveHint",
	"idempotentHint",
	"openWorldHint"
];
const MIN_MECHANICAL_TITLES = 5;
const showsHeadline = (_, part, [key]) => part === "title" || part === "annotations" && (key === void 0 || LISTED_ANNOTATIONS.includes(String(key)));
const TABLE = {
	write(tools) {
		const hasHints = tools.some((tool) => hintsOf(tool) !== "");
		const hasMechanicalTitles = tools.filter(repeatsName).length >= MIN_MECHANICAL_TITLES;
		return tableText([[
			"Tool",
			"Description",
			"Hints"
		], ...labelled(tools, (tool) => [inlineText(summaryOf(tool, hasMechanicalTitles)), hintsOf(tool)])].map((row) => row.slice(0, hasHints ? 3 : 2)));
	},
	entryStart: /^\| *`([^`]+)` *\|/gm,
	shows: (tool, part, below) => part === "description" ? titleOf(tool) === void 0 : showsHeadline(tool, part, below)
};
const REFERENCE = {
	write: (tools, level) => labelled(tools, blocksOf).map((blocks) => `${"#".repeat(level)} ${blocks.join("\n\n")}`).join("\n\n"),
	entryStart: /^#+ `([^`]+)`$/gm,
	shows: (tool, part, below) => part === "schema" ? affectsParameterList(below) : part === "description" || showsHeadline(tool, part, below)
};
function labelled(tools, textsOf) {
	return [...(0,collections.r)(tools, ({ name = "" }) => name)].flatMap(([name, versions]) => {
		return [...new Map(versions.map(textsOf).map((texts) => [texts.join("\n"), texts])).values()].map((texts, i) => [`${codeSpan(name)}${i > 0 ? " (another version)" : ""}`, ...texts]);
	});
}
function blocksOf(tool) {
	const title = titleOf(tool);
	const hints = hintsOf(tool);
	const headline = [title && `**${inlineText(title)}**`, hints && (title ? `(${hints})` : `_${(0,text2.t)(hints)}_`)];
	const parameters = parameterList(tool.schema);
	return [
		headline.filter(Boolean).join(" "),
		...blockText(tool.description ?? ""),
		...parameters === "" ? ["No parameters."] : ["**Parameters**", parameters]
	].filter((block) => block !== "");
}
function titleOf({ title, annotations }) {
	return [title, annotations?.title].find((each) => typeof each === "string" && /\S/.test(each));
}
function repeatsName(tool) {
	return (titleOf(tool)?.toLowerCase().match(/[\p{L}\p{N}]+/gu))?.every((word) => tool.name?.toLowerCase().includes(word)) ?? false;
}
function summaryOf(tool, hasMechanicalTitles) {
	const { origin, description = "" } = tool;
	const title = titleOf(tool);
	const keepsTitle = !(hasMechanicalTitles && repeatsName(tool)) || (0,_stage_document.r)({
		document: origin.document,
		at: (0,_stage_tool.i)(tool, "description")
	});
	return title !== void 0 && keepsTitle ? title : firstSentenceOf(description) || (title ?? "");
}
function hintsOf({ annotations = {} }) {
	const { readOnlyHint, destructiveHint, idempotentHint, openWorldHint } = annotations;
	return [...readOnlyHint === true ? ["read-only"] : [
		destructiveHint === true && "destructive",
		destructiveHint === false && "non-destructive",
		typeof destructiveHint !== "boolean" && readOnlyHint === false && "writes",
		idempotentHint === true && "idempotent"
	], openWorldHint === true && "open-world"].filter(Boolean).join(", ");
}
const PARAGRAPH_END = /\n\s*(?:\n|[-*+•#]|\d+[.)] |```|[A-Z][\w ]{0,20}:\s)/;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs|approx|incl|[A-Z]))[.!?](?= +[^\p{Ll}])|[。！？]/u;
function firstSentenceOf(description) {
	const [paragraph = ""] = description.trim().split(PARAGRAPH_END, 1);
	const text = paragraph.replace(/\s+/g, " ").trim();
	const end = text.replace(/\([^()]*\)|`[^`]*`/g, (part) => "X".repeat(part.length - 1).concat("_")).search(SENTENCE_END);
	return end < 0 ? text : text.slice(0, end + 1);
}
const MARKER = /<!--\s*tooldef:(start|end)(?:\s+([^\s>]+?))?\s*-->/g;
const FENCE = /^\s*(`{3,}(?=[^`]*$)|~{3,})(.*)/;
function markersFor(name) {
	return [`<!-- tooldef:start${name === void 0 ? "" : ` ${name}`} -->`, "<!-- tooldef:end -->"];
}
function findRegion(text, name) {
	const regions = regionsIn(text);
	const [region, twin] = regions.filter((each) => each.name === name);
	const label = name === void 0 ? "without a name" : `named ${(0,text2.s)(name)}`;
	if (twin) throw fault(`This is a second region ${label}.`, `Give each a unique name, as in ${markersFor("admin")[0]}, and set "region" on its output.`, twin.marker);
	if (region) return region;
	const [start, end] = markersFor(name);
	const add = `the lines ${start} and ${end} where the tools belong`;
	const names = regions.flatMap((each) => each.name ?? []);
	if (names.length > 0) throw fault(`This file has no region ${label}.`, `Set "region" to ${(0,text2.c)(names, "or")}, or add ${add}.`, regions[0]?.marker);
	const ignored = regions.length === 0 && text.search(MARKER) >= 0;
	throw fault(name === void 0 ? "This file has no marked region for the tools." : `This file has no region ${label}.`, `Add ${add}.${ignored ? " A marker in a code block, or on a line with other text, is ignored." : ""}`);
}
function fault(message, help, span) {
	return new faults.n("generated-conflict", {
		message,
		help
	}, span?.start, span?.end);
}
function regionsIn(text) {
	const regions = [];
	let open;
	let fence;
	let headingLevel = 1;
	const unclosed = (marker) => fault("This region has no end marker.", `Add the line ${markersFor(void 0)[1]} where it ends.`, marker);
	for (const { 0: line, index } of text.matchAll(/[^\r\n]+/g)) {
		const [, delimiter, rest = ""] = FENCE.exec(line) ?? [];
		if (fence !== void 0) {
			if (delimiter?.startsWith(fence) && rest.trim() === "") fence = void 0;
			continue;
		}
		fence = delimiter;
		if (!open) headingLevel = /^(#{1,6})\s/.exec(line)?.[1]?.length ?? headingLevel;
		if (/^(?: {4}|\t)/.test(line) || line.replace(MARKER, "").trim() !== "") continue;
		for (const { 0: written, 1: edge, 2: name, index: column } of line.matchAll(MARKER)) {
			const marker = {
				start: index + column,
				end: index + column + written.length
			};
			if (edge === "start") {
				if (open) throw unclosed(open.marker);
				open = {
					name,
					marker,
					level: Math.min(headingLevel + 1, 6)
				};
			} else if (open && (name === void 0 || name === open.name)) {
				regions.push({
					...open,
					content: {
						start: open.marker.end,
						end: marker.start
					}
				});
				open = void 0;
			} else throw fault("This end marker has no start marker.", "Add the start marker above it, or remove it.", marker);
		}
	}
	if (open) throw unclosed(open.marker);
	return regions;
}
function markdownWriter(layout) {
	function contentOf(markdown) {
		const text = withoutFormatting(markdown);
		const starts = [...text.matchAll(layout.entryStart)];
		const entries = starts.map(({ 1: name = "", index }, i) => [name, text.slice(index, starts[i + 1]?.index).trim()]);
		return {
			text,
			entries: new Map(entries)
		};
	}
	return {
		shows: layout.shows,
		canList: () => true,
		emptyFile: (regions) => `${["# Tools", ...regions.flatMap(markersFor)].join("\n\n")}\n`,
		update(text, tools, name) {
			const { marker, content, level } = findRegion(text, name);
			const markdown = tools.length > 0 ? layout.write(tools, level) : "No tools.";
			return {
				found: contentOf(text.slice(content.start, content.end)),
				wanted: contentOf(markdown),
				at: marker,
				text: splice(text, content, `\n\n${markdown}\n\n`)
			};
		}
	};
}
function withoutFormatting(markdown) {
	const parts = markdown.replace(/\r\n?/g, "\n").trim().split(/(^```$[^]*?^```$)/m);
	const plain = (prose) => prose.replace(/^( *)[*+] /gm, "$1- ").replace(/(?<=[^\n])\n(?!\n|$|\|| *(?:-|\d+\.) )/g, " ").replace(/(?<=\S)[ \t]+/g, " ").replace(/^\|[-| ]+\|$/gm, (rule) => rule.replace(/ ?-+ ?/g, " --- ")).replace(/\\_/g, "_").replace(/ $/gm, "");
	return `${parts.map((part, i) => i % 2 === 0 ? plain(part) : part).join("")}\n`.trimStart();
}
function manifestContent(tools) {
	const sorted = (entry) => (0,_stage_value.i)(entry) ? (0,_stage_value.r)({
		name: entry.name,
		description: entry.description,
		...entry
	}) : entry;
	const list = Array.isArray(tools) ? tools.map(sorted) : [];
	const entries = list.flatMap((entry) => (0,_stage_value.i)(entry) && typeof entry.name === "string" ? [[entry.name, (0,_stage_text.t)(entry)]] : []);
	return {
		text: Array.isArray(tools) ? `${(0,_stage_text.t)(list)}\n` : "",
		entries: new Map(entries)
	};
}
function splice(text, { start, end }, part) {
	const lineEnd = /\r\n|\n/.exec(text.slice(start))?.[0] ?? /\r\n|\n/.exec(text)?.[0] ?? "\n";
	return text.slice(0, start) + part.replaceAll("\n", lineEnd) + text.slice(end);
}
const CATALOG_WRITERS = {
	table: markdownWriter(TABLE),
	reference: markdownWriter(REFERENCE),
	mcpb: {
		shows: (_, part) => part === "description",
		canList: (versions) => versions.every(({ description }) => description === versions[0]?.description),
		emptyFile: () => "{\n  \"tools\": []\n}\n",
		update(text, tools) {
			const errors = [];
			const root = (0,main.parseTree)(text, errors);
			const [error] = errors;
			if (error || root?.type !== "object") {
				const wording = {
					message: `This manifest is not a valid JSON object: ${error ? (0,main.printParseErrorCode)(error.error).replace(/\B[A-Z]/g, " $&").toLowerCase() : "it is not an object"}.`,
					help: "Correct it, and run the command again."
				};
				throw new faults.n("generated-conflict", wording, error?.offset);
			}
			const entries = tools.map(({ name, description }) => (0,_stage_value.r)({
				name,
				description: description?.trim()
			}));
			const list = [...new Map(entries.map((entry) => [(0,_stage_text.t)(entry), entry])).values()];
			const indent = /^\s*\{\s*?\n([ \t]+)/.exec(text)?.[1] ?? "  ";
			const json = (0,_stage_text.t)(list, indent, indent);
			const old = (0,main.findNodeAtLocation)(root, ["tools"]);
			const key = old?.parent?.children?.[0] ?? {
				offset: root.offset,
				length: 1
			};
			const last = root.children?.at(-1);
			const end = last ? last.offset + last.length : root.offset + 1;
			return {
				found: manifestContent(old ? (0,main.getNodeValue)(old) : null),
				wanted: manifestContent(list),
				at: {
					start: key.offset,
					end: key.offset + key.length
				},
				text: old ? splice(text, {
					start: old.offset,
					end: old.offset + old.length
				}, json) : splice(text, {
					start: end,
					end
				}, `${last ? "," : ""}\n${indent}"tools": ${json}${last ? "" : "\n"}`)
			};
		}
	}
};
const MAX_DIFF_LINES = 24;
const MAX_DIFF_LINE_LENGTH = 200;
function describeDifference(found, wanted) {
	const names = (0,collections.a)([...wanted.keys(), ...found.keys()]);
	const groups = {
		changed: names.filter((name) => found.has(name) && wanted.has(name) && !(0,_stage_value.l)(found.get(name), wanted.get(name))),
		added: names.filter((name) => !found.has(name)),
		removed: names.filter((name) => !wanted.has(name))
	};
	const parts = Object.entries(groups).flatMap(([verb, group]) => group.length > 0 ? `${(0,text2.c)(group)} ${verb}` : []);
	return parts.length > 0 ? parts.join("; ") : "the order of the tools, or the content around them, changed";
}
function firstDifference(found, wanted) {
	const step = stepsInto(found, wanted).find((each) => !(0,_stage_value.l)((0,path.o)(found, [each]), (0,path.o)(wanted, [each])));
	return step === void 0 ? [] : [step, ...firstDifference((0,path.o)(found, [step]), (0,path.o)(wanted, [step]))];
}
function stepsInto(found, wanted) {
	if (Array.isArray(found) && Array.isArray(wanted)) return [...found.keys()];
	return (0,_stage_value.i)(found) && (0,_stage_value.i)(wanted) ? Object.keys(found) : [];
}
function shortDiff(found, wanted) {
	const lines = structuredPatch("", "", found, wanted, "", "", {
		context: 2,
		maxEditLength: 2e3
	})?.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines: body }) => [`@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`, ...body]);
	if (!lines) return void 0;
	const rest = lines.length - MAX_DIFF_LINES;
	return [...lines.slice(0, MAX_DIFF_LINES).map((line) => (0,text2.r)(line, MAX_DIFF_LINE_LENGTH)), ...rest > 0 ? [`… ${(0,text2.n)(rest, "more line")}`] : []].join("\n");
}
function syncCommand({ options }, ...extra) {
	const { command, config, from, targets = [], adapt, outDir, paths, run } = options;
	const isAboutOutputs = command === "sync" || outDir !== void 0;
	const flag = (name, value) => value === void 0 ? [] : [name, value];
	return `"${[
		"tooldef",
		"sync",
		...[
			...isAboutOutputs ? [...paths, ...targets.flatMap(({ id }) => ["--target", id])] : [],
			...flag("--out-dir", outDir),
			...flag("--from", from?.id),
			...flag("--server-name", options.serverName),
			...flag("--config", config),
			...adapt && (isAboutOutputs || targets.length === 0) ? ["--adapt"] : [],
			...run ? ["--run"] : [],
			...extra
		].map(shellWord)
	].join(" ")}"`;
}
function shellWord(word) {
	return /^[\w./:@=-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
function requestCatalog(catalog, sources) {
	const inputs = catalog.sources.flatMap((path) => sources.get(path) ?? []);
	const writer = CATALOG_WRITERS[catalog.as];
	const versions = (0,collections.r)(inputs.flatMap(({ toolSet }) => (0,tool_set.r)(toolSet)), ({ name }) => name);
	let isIncomplete = false;
	for (const { toolSet } of inputs) {
		const lists = toolSet.lists.map((list) => list.tools.every(({ name }) => writer.canList(versions.get(name) ?? [])) ? {
			...list,
			request: void 0
		} : list);
		const errors = (0,pipeline.r)({
			...toolSet,
			lists
		}, writer.shows, catalog.selects);
		toolSet.diagnostics = [...toolSet.diagnostics, ...errors];
		isIncomplete ||= errors.length > 0;
	}
	return {
		...catalog,
		inputs,
		isIncomplete
	};
}
function catalogFiles(requests, results) {
	const catalogs = requests.map((request) => {
		const { inputs, isIncomplete, selects = () => true } = request;
		const isHeld = isIncomplete || !inputs.every((input) => (0,pipeline.o)(results.get(input)));
		const tools = inServerOrder(inputs.flatMap(({ toolSet }) => (0,pipeline.a)(toolSet).lists));
		return {
			...request,
			tools: isHeld ? void 0 : tools.filter(({ name = "" }) => selects(name))
		};
	});
	return Array.from((0,collections.r)(catalogs, ({ path }) => path), ([path, inFile]) => ({
		path,
		catalogs: inFile
	}));
}
function inServerOrder(lists) {
	return [...(0,collections.r)(lists, (list) => list.request ?? list).values()].flatMap((parts) => (0,tool_set.r)({ lists: parts }).sort((a, b) => (a.origin.position ?? 0) - (b.origin.position ?? 0)));
}
function revise({ catalogs }, bytes) {
	const emptyFile = CATALOG_WRITERS[catalogs[0]?.as ?? "table"].emptyFile(catalogs.map(({ region }) => region));
	const { text: oldText, diagnostic } = bytes ? (0,read_file.a)(bytes) : { text: emptyFile };
	if (diagnostic) throw new faults.n("generated-conflict", {
		message: diagnostic.message,
		help: diagnostic.help
	}, diagnostic.span?.start);
	const revision = {
		bytes,
		oldText,
		text: oldText,
		updates: []
	};
	for (const { as, region, tools, isSettled } of catalogs) {
		const update = CATALOG_WRITERS[as].update(oldText, tools ?? [], region);
		if (!tools || isSettled || update.found.text === update.wanted.text) continue;
		revision.updates.push({
			...update,
			region
		});
		revision.text = CATALOG_WRITERS[as].update(revision.text, tools, region).text;
	}
	return revision;
}
function bytesAt(path) {
	const stats = (0,_stage_paths.u)(path);
	if (stats && !stats.isFile()) throw new Error("it is not a regular file");
	return stats && (0,external_node_fs_.readFileSync)(path);
}
function isUpToDate(file, bytes) {
	try {
		return revise(file, bytes).updates.length === 0;
	} catch (error) {
		if (error instanceof faults.n) return false;
		throw error;
	}
}
function mayLoseTools(file) {
	return pendingUpdates(file).some(({ found, wanted }) => found.entries.size === 0 || [...found.entries.keys()].some((name) => !wanted.entries.has(name)));
}
function pendingUpdates(file) {
	try {
		return revise(file, bytesAt(file.path)).updates;
	} catch {
		return [];
	}
}
async function reconcileCatalogs(context, file, isHeld) {
	const ready = file.catalogs.filter(({ tools }) => tools && !isHeld);
	const held = file.catalogs.filter((catalog) => !ready.includes(catalog));
	const entry = (some) => ({
		path: context.project.show(file.path),
		target: (0,collections.a)(some.map(({ as }) => as)).join(", ")
	});
	return [...ready.length > 0 ? [{
		...entry(ready),
		...await reconcileFile$1(context, file)
	}] : [], ...held.length > 0 ? [{
		...entry(held),
		status: "held"
	}] : []];
}
async function reconcileFile$1(context, file) {
	const { project } = context;
	const { path, catalogs } = file;
	const name = project.show(path);
	let bytes;
	try {
		bytes = bytesAt(path);
	} catch (error) {
		(0,_stage_context.i)(context, path, (0,read_file.i)(error));
		return { status: "held" };
	}
	const document = (0,_stage_document.t)(name, bytes && (0,read_file.a)(bytes).text);
	let revision;
	try {
		revision = revise(file, bytes);
	} catch (error) {
		if (!(error instanceof faults.n)) throw error;
		if (project.options.write) context.report.writeFailed = true;
		(0,_stage_context.r)(context, path, {
			...error.diagnostic,
			document
		});
		return { status: "held" };
	}
	const { text, updates } = revision;
	if (bytes && updates.length === 0) return { status: "unchanged" };
	const differences = updates.map(({ found, wanted }) => describeDifference(found.entries, wanted.entries));
	const joined = (side) => updates.map((update) => update[side].text).join("\n");
	const diff = shortDiff(joined("found"), joined("wanted"))?.replace(/^@@.*\n/, "").replace(/^@@.*/gm, " …");
	const details = bytes && {
		difference: (0,collections.a)(differences).join("; "),
		diff
	};
	if (project.options.write) {
		try {
			await (0,write_file.t)(path, bytes ? (0,read_file.o)(bytes, text) : text);
		} catch (error) {
			(0,_stage_context.i)(context, path, (0,read_file.i)(error));
			return { status: "held" };
		}
		return {
			status: bytes ? "updated" : "created",
			...details
		};
	}
	const help = `Run ${syncCommand(project)}.`;
	if (!bytes) {
		(0,_stage_context.r)(context, catalogs[0]?.sources[0] ?? path, {
			rule: "generated-missing",
			document: catalogs[0]?.inputs[0]?.toolSet.document,
			at: [0],
			key: (0,_stage_paths.o)(project.home, path),
			message: `Generated file ${name} is missing.`,
			help
		});
		return { status: "missing" };
	}
	for (const [i, { at, region }] of updates.entries()) {
		const message = `This list of tools is out of date: ${differences[i]}.`;
		(0,_stage_context.r)(context, path, {
			rule: "generated-stale",
			document,
			span: at,
			key: region,
			message,
			help
		});
	}
	return {
		status: "stale",
		...details
	};
}
function storeCopies(home, paths) {
	const root = (0,_stage_paths.l)(home);
	if (root === void 0 || paths.length === 0) return;
	(0,git2.t)(root, [
		"hash-object",
		"-w",
		"--no-filters",
		"--stdin-paths"
	], { input: `${paths.join("\n")}\n` });
}
function isUnknownToGit(home, bytes) {
	const root = (0,_stage_paths.l)(home);
	if (root === void 0 || !(0,git2.t)(root, ["rev-parse", "--git-dir"])) return false;
	const text = Buffer.from(bytes).toString();
	return [...new Set([text, text.replaceAll("\r\n", "\n")])].every((input) => {
		const id = (0,git2.t)(root, ["hash-object", "--stdin"], { input })?.stdout.toString().trim();
		return !id || !(0,git2.t)(root, [
			"cat-file",
			"-e",
			id
		], { env: { GIT_NO_LAZY_FETCH: "1" } });
	});
}
async function serialise(value, name) {
	switch ((0,output_syntax.n)(name)) {
		case "yaml": return (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(9984)]).then(__webpack_require__.bind(__webpack_require__, 99984))).toYamlText(value);
		case "typescript": return (await __webpack_require__.e(/* import() */ 1569).then(__webpack_require__.bind(__webpack_require__, 91569))).toTypeScriptText(value);
		case "python": return (await __webpack_require__.e(/* import() */ 6188).then(__webpack_require__.bind(__webpack_require__, 96188))).toPythonText(value);
		case "json": return `${(0,_stage_text.t)(value)}\n`;
	}
}
async function dropOrphan(context, boundary, path) {
	const { project, report } = context;
	const real = boundary.resolve(path);
	if (real === void 0) return !(0,_stage_paths.u)(path) || (0,_stage_paths.i)(project.home, path);
	const existing = await (0,generated_entries.r)(path);
	if (existing.kind === "nothing") return true;
	if (!(real === path && path !== project.configPath && existing.kind === "file" && !existing.isAltered && (0,generated_entries.n)(existing.value))) {
		(0,_stage_context.r)(context, path, {
			rule: "generated-leftover",
			message: "The manifest lists this file, but no output generates it, and it is not a file of the kind that tooldef writes.",
			help: "It is not changed; sync removes it from the manifest."
		});
		return true;
	}
	const mayHoldEdits = !project.options.force && isUnknownToGit(project.home, existing.bytes);
	let help = mayHoldEdits ? `It may contain edits, and git has no copy of it. Move it away, or delete it with ${syncCommand(project, "--force")}.` : `Run ${syncCommand(project)} to delete it.`;
	if (project.options.write && !mayHoldEdits) try {
		(0,external_node_fs_.rmSync)(path);
		report.generated.push({
			path: project.show(path),
			target: null,
			status: "deleted"
		});
		return true;
	} catch (error) {
		report.writeFailed = true;
		help = `It cannot be deleted: ${(0,read_file.i)(error)}.`;
	}
	(0,_stage_context.r)(context, path, {
		rule: "generated-orphan",
		message: "This file is no longer generated from any source.",
		help
	});
	report.generated.push({
		path: project.show(path),
		target: null,
		status: "orphaned"
	});
	return false;
}
var Owners = class {
	context;
	plan;
	others;
	reported = new Set();
	constructor(context, plan) {
		this.context = context;
		this.plan = plan;
	}
	async mayBelongToOther(path) {
		const owners = (await this.otherConfigs()).filter((other) => other.mayOwn(path));
		const [owner] = owners;
		if (owner && owners.every(({ isValid }) => !isValid) && !this.reported.has(owner)) {
			this.reported.add(owner);
			(0,_stage_context.r)(this.context, owner.path, {
				rule: "unreadable-file",
				message: "This config is not valid, so no generated file that may belong to it is deleted.",
				atMost: "warning",
				help: "Pass it to --config to see what is wrong, or move it to another folder."
			});
		}
		return owner !== void 0;
	}
	async reportConflict({ path, target }) {
		const conflicting = (await this.otherConfigs()).find((other) => {
			const output = other.outputAt(path);
			return output && (output.target !== target || output.sources.some((source) => !this.plan.isSource(source)));
		});
		if (!conflicting) return false;
		const message = `${this.context.project.show(conflicting.path)} also generates this file, from other sources or for another target.`;
		(0,_stage_context.r)(this.context, path, {
			rule: "generated-conflict",
			message,
			help: "Give each a different path, or overwrite it with --force."
		});
		return true;
	}
	otherConfigs() {
		const { project } = this.context;
		return this.others ??= Promise.all(/* import() */[__webpack_require__.e(7934), __webpack_require__.e(3578), __webpack_require__.e(7613)]).then(__webpack_require__.bind(__webpack_require__, 47613)).then((module) => module.findOtherConfigs(project));
	}
};
async function reportUnstaged(context, plan, upToDate, catalogs) {
	const { home, configPath, settings, manifest } = context.project;
	const root = (0,_stage_paths.l)(home);
	if (root === void 0 || upToDate.length === 0) return;
	const folders = (0,collections.a)([home, ...upToDate.map((path) => (0,external_node_path_.dirname)(path))]).filter((folder) => folder === home || (0,_stage_paths.i)(root, folder) && !(0,_stage_paths.i)(home, folder));
	const unstaged = (await __webpack_require__.e(/* import() */ 7210).then(__webpack_require__.bind(__webpack_require__, 57210))).unstagedFiles(root, folders);
	const isInput = (path) => path === configPath || plan.candidates.has(path) || (settings?.mayBeSource((0,_stage_paths.o)(home, path)) ?? false);
	const isWorkInProgress = [...unstaged.keys()].some((path) => path !== manifest.path && !manifest.paths.has(path) && !upToDate.includes(path) && isInput(path));
	const { git } = await __webpack_require__.e(/* import() */ 4029).then(__webpack_require__.bind(__webpack_require__, 34029));
	const isStagedInPart = (path) => {
		const file = catalogs.find((each) => each.path === path);
		const staged = file && git(root, [
			"cat-file",
			"blob",
			`:0:${(0,_stage_paths.o)(root, path)}`
		]);
		return !!staged && isUpToDate(file, staged.stdout);
	};
	const help = "Stage it with \"git add\", or add it to .gitignore.";
	for (const path of upToDate) if (unstaged.get(path) === "untracked") (0,_stage_context.r)(context, path, {
		rule: "generated-missing",
		message: "This generated file is not staged.",
		help
	});
	else if (unstaged.has(path) && !isWorkInProgress && !isStagedInPart(path)) (0,_stage_context.r)(context, path, {
		rule: "generated-stale",
		message: "This generated file has changes that are not staged.",
		help: "Stage them with \"git add\"."
	});
}
async function reportUntrackedSources(context, outputs, inputs) {
	const { home, show } = context.project;
	const root = (0,_stage_paths.l)(home);
	if (root === void 0 || outputs.length === 0) return;
	const unstaged = (await __webpack_require__.e(/* import() */ 7210).then(__webpack_require__.bind(__webpack_require__, 57210))).unstagedFiles(root, [home]);
	const { git } = await __webpack_require__.e(/* import() */ 4029).then(__webpack_require__.bind(__webpack_require__, 34029));
	const isStaged = (path) => !unstaged.has(path) && git(root, [
		"ls-files",
		"--error-unmatch",
		"--",
		path
	]) !== void 0;
	for (const [path, { toolSet }] of inputs) {
		if (unstaged.get(path) !== "untracked" || toolSet.lists.length === 0) continue;
		const output = outputs.find((each) => each.sources.includes(path) && isStaged(each.path));
		if (output) (0,_stage_context.r)(context, path, {
			rule: "generated-stale",
			message: `This source is not staged, but ${show(output.path)} is generated from it and is staged.`,
			help: "Stage it with \"git add\", or move it away and run \"tooldef sync\"."
		});
	}
}
async function reconcile(context, plan, wanted, catalogs) {
	const { project, report } = context;
	const { manifest, options } = project;
	const current = new Set([...wanted, ...catalogs].map(({ path }) => path));
	if (options.write) (0,write_file.n)(ownFiles(project, plan, current));
	const held = await blockOutputsForGaps(context, plan.gaps, wanted, catalogs);
	const owners = new Owners(context, plan);
	const listed = new Set(manifest.paths);
	const unchanged = [];
	for (const file of wanted) {
		const outcome = await reconcileFile(context, owners, held.has(file.path) ? {
			...file,
			value: void 0
		} : file);
		report.generated.push({
			path: project.show(file.path),
			target: file.target.id,
			...outcome
		});
		if ([
			"unchanged",
			"created",
			"updated",
			"missing"
		].includes(outcome.status)) listed.add(file.path);
		if (outcome.status === "unchanged") unchanged.push(file.path);
	}
	for (const file of catalogs) {
		const outcomes = await reconcileCatalogs(context, file, held.has(file.path));
		report.generated.push(...outcomes);
		if (outcomes.every(({ status }) => status === "unchanged")) unchanged.push(file.path);
		listed.delete(file.path);
	}
	for (const path of held) if (!current.has(path)) report.generated.push({
		path: project.show(path),
		target: null,
		status: "held"
	});
	const isHeld = report.generated.some(({ status }) => status === "held");
	for (const path of isHeld ? [] : manifest.paths) {
		if (current.has(path) || !plan.mayOrphan(path) || plan.gaps.some((gap) => gap.mayFeed(path))) continue;
		if (!await owners.mayBelongToOther(path) && await dropOrphan(context, plan.boundary, path)) listed.delete(path);
	}
	await updateManifest(context, listed);
	if (options.failOnChange && !report.generated.some(generated_files.u)) await reportUnstaged(context, plan, [...unchanged, manifest.path], catalogs);
}
function ownFiles({ manifest, boundary }, plan, outputs) {
	const others = [...manifest.paths, ...plan.candidates.keys()].filter((path) => !outputs.has(path));
	return new Set([
		manifest.path,
		...outputs,
		...others.flatMap((path) => boundary.resolve(path) ?? [])
	]);
}
async function reconcileFile(context, owners, wanted) {
	const { project } = context;
	const { path, value, source, target } = wanted;
	const { write, force } = project.options;
	if (value === void 0) return { status: "held" };
	const existing = await (0,generated_entries.r)(path, project.show(path));
	if (existing.kind === "unusable") return refuse(context, path, existing.reason);
	if (existing.kind === "file" && !existing.isAltered && (0,_stage_value.l)(existing.value, value)) return { status: "unchanged" };
	const text = await serialise(value, path);
	if (existing.kind === "file" && existing.document.file.text === text) return { status: "unchanged" };
	if (existing.kind === "file" && !force && await owners.reportConflict(wanted)) return { status: "held" };
	const isOwn = existing.kind === "nothing" || project.manifest.paths.has(path) || force === true;
	const details = existing.kind === "file" ? await differenceOf(existing, wanted, text) : {};
	if (write && isOwn) {
		try {
			await (0,write_file.t)(path, text);
		} catch (error) {
			return refuse(context, path, (0,read_file.i)(error));
		}
		return {
			status: existing.kind === "file" ? "updated" : "created",
			...details
		};
	}
	const common = {
		target: target.id,
		help: `Run ${syncCommand(project)}.`
	};
	if (existing.kind === "nothing") {
		const message = `Generated file ${project.show(path)} is missing.`;
		(0,_stage_context.r)(context, source.path, {
			...common,
			rule: "generated-missing",
			document: source.document,
			at: [0],
			key: (0,_stage_paths.o)(project.home, path),
			message
		});
		return { status: "missing" };
	}
	const at = [0, ...firstDifference(existing.value, value)];
	const drift = isOwn ? {
		rule: "generated-stale",
		message: `This generated file is out of date: ${details.difference}.`
	} : {
		rule: "generated-conflict",
		message: `tooldef did not write this output, and it differs from its sources: ${details.difference}.`,
		help: `Move it away, or overwrite it with ${syncCommand(project, "--force")}.`
	};
	(0,_stage_context.r)(context, path, {
		...common,
		document: existing.document,
		at,
		...drift
	});
	return {
		status: "stale",
		...details
	};
}
async function differenceOf({ value: found, document, isAltered }, { path, value = null }, text) {
	if (isAltered) return {
		difference: "it is not the module that tooldef writes",
		diff: shortDiff(document.file.text, text)
	};
	if (found === void 0) return {
		difference: `it is not plain ${(0,parse_document.t)(path) ? "YAML" : "JSON"}`,
		diff: shortDiff(document.file.text, text)
	};
	return {
		difference: describeDifference((0,generated_entries.t)(found), (0,generated_entries.t)(value)),
		diff: shortDiff(await serialise(found, path), text)
	};
}
function refuse(context, path, reason) {
	(0,_stage_context.i)(context, path, reason);
	return { status: "held" };
}
async function blockOutputsForGaps(context, gaps, expected, catalogs) {
	const held = new Set();
	if (gaps.length === 0) return held;
	const byPath = new Map(expected.map((file) => [file.path, file]));
	const paths = [...new Set([...byPath.keys(), ...context.project.manifest.paths])];
	for (const [path, sameGaps] of (0,collections.r)(gaps, (gap) => gap.path)) {
		const fed = paths.filter((output) => sameGaps.some((gap) => gap.mayFeed(output)));
		const fedCatalogs = catalogs.filter((file) => sameGaps.some((gap) => gap.mayFeed(file.path)));
		const isError = (await Promise.all(fed.map((output) => isAtRisk(output, byPath.get(output))))).includes(true) || fedCatalogs.some(mayLoseTools);
		if (isError) for (const output of [...fed, ...fedCatalogs.map((file) => file.path)]) held.add(output);
		const { message, help } = sameGaps[0];
		(0,_stage_context.r)(context, path, {
			rule: "unreadable-file",
			message,
			help,
			atMost: isError ? void 0 : "warning"
		});
	}
	return held;
}
async function isAtRisk(path, expected) {
	if (!expected) return (0,_stage_paths.u)(path) !== void 0;
	if (expected.value === void 0) return false;
	const existing = await (0,generated_entries.r)(path);
	if (existing.kind !== "file" || existing.value === void 0) return true;
	const kept = (0,generated_entries.t)(expected.value);
	return [...(0,generated_entries.t)(existing.value).keys()].some((name) => !kept.has(name));
}
async function updateManifest(context, paths) {
	const { project, report } = context;
	const { manifest, home, options } = project;
	if (paths.size === manifest.paths.size && [...paths].every((path) => manifest.paths.has(path))) return;
	const exists = (0,_stage_paths.u)(manifest.path) !== void 0;
	const entry = {
		path: project.show(manifest.path),
		target: null
	};
	if (options.write) {
		try {
			await (0,write_file.t)(manifest.path, (0,generated_files.i)(home, paths));
		} catch (error) {
			return (0,_stage_context.i)(context, manifest.path, (0,read_file.i)(error));
		}
		report.generated.push({
			...entry,
			status: exists ? "updated" : "created"
		});
	} else if (!report.generated.some(generated_files.l)) {
		const message = `The manifest of generated files is ${exists ? "out of date" : "missing"}.`;
		const help = `Run ${syncCommand(project)}, and commit it.`;
		(0,_stage_context.r)(context, manifest.path, {
			rule: exists ? "generated-stale" : "generated-missing",
			message,
			help
		});
		report.generated.push({
			...entry,
			status: exists ? "stale" : "missing"
		});
	}
}
const UNORDERED_LISTS = [
	"",
	"tools",
	"functionDeclarations",
	"required",
	"enum",
	"type",
	"anyOf",
	"oneOf"
];
const COMPUTED_KEYWORDS = [
	"default",
	"examples",
	"example"
];
function computedDifferences(before, after) {
	const changed = [];
	const matches = (a, b, key) => {
		if (b === void 0) return false;
		if ((0,_stage_value.l)(a, b)) return true;
		const isTimeInText = key === "description" && withoutDigits(a) === withoutDigits(b);
		if (COMPUTED_KEYWORDS.includes(key) || isTimeInText) return changed.push({
			key,
			before: a,
			after: b
		}) > 0;
		if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => matches(item, b[i], "[]"));
		if (!(0,_stage_value.i)(a) || !(0,_stage_value.i)(b) || Object.keys(a).length !== Object.keys(b).length) return false;
		return Object.entries(a).every(([name, item]) => matches(item, (0,_stage_value.c)(b, name), key === "properties" ? "{}" : name));
	};
	return matches(sorted(before, ""), sorted(after, ""), "") ? changed : void 0;
}
function isAmong(varying, { key, after }) {
	return varying.some(({ key: varyingKey, before: value }) => key === "description" && typeof after === "string" ? after.includes(typeof value === "string" ? value : (0,_stage_text.t)(value, "")) : key === varyingKey && (0,_stage_value.l)(value, after));
}
function isTodaysDate({ key, before, after }, now) {
	const DAY = 864e5;
	const dates = [
		now - DAY,
		now,
		now + DAY
	].map((time) => new Date(time).toISOString().slice(0, 10));
	const isToday = typeof after === "string" && dates.some((date) => after.startsWith(date));
	return key !== "description" && isToday && withoutDigits(before) === withoutDigits(after);
}
function withoutDigits(value) {
	return (0,_stage_text.t)(value, "").replace(/\b[\da-f]{8}-[\da-f-]{27}\b|\d+/gi, "0");
}
function sorted(value, key) {
	if ((0,_stage_value.i)(value)) return (0,_stage_value.s)(Object.keys(value).sort(collections.n).map((name) => [name, sorted(value[name] ?? null, name)]));
	if (!Array.isArray(value)) return value;
	const items = value.map((item) => sorted(item, "[]"));
	if (!UNORDERED_LISTS.includes(key)) return items;
	return items.map((item) => ({
		item,
		text: (0,_stage_text.t)(nameIn(item) ?? item, "")
	})).sort((a, b) => (0,collections.n)(a.text, b.text)).map(({ item }) => item);
}
function nameIn(item) {
	return ((0,_stage_value.i)(item) ? [item, ...Object.values(item)] : []).map((holder) => (0,path.o)(holder, ["name"])).find((name) => typeof name === "string");
}
const PAUSE_MS = 1e3;
var VaryingSources = class {
	context;
	inputs;
	varying = new Map();
	constructor(context, inputs) {
		this.context = context;
		this.inputs = inputs;
	}
	async settle(file, sourcePaths) {
		const programs = this.programsAmong(sourcePaths);
		const isOwn = this.context.project.manifest.paths.has(file.path);
		if (programs.length === 0 || !isOwn || file.value === void 0) return file;
		const existing = await (0,generated_entries.r)(file.path);
		const stored = existing.kind === "file" && !existing.isAltered ? existing.value : void 0;
		if (stored === void 0 || (0,_stage_value.l)(stored, file.value)) return file;
		return await this.explains(file.path, programs, stored, file.value) ? {
			...file,
			value: stored
		} : file;
	}
	async settleCatalogs(file) {
		const asValue = ({ entries, text: whole }) => [...entries, ["", whole]].map(([name, text]) => ({
			name,
			lines: text.trim().split("\n").sort(collections.n).map((description) => ({ description }))
		}));
		const catalogs = [];
		for (const catalog of file.catalogs) {
			const programs = this.programsAmong(catalog.sources);
			const [update] = programs.length > 0 ? pendingUpdates({
				...file,
				catalogs: [catalog]
			}) : [];
			const isSettled = update !== void 0 && await this.explains(file.path, programs, asValue(update.found), asValue(update.wanted));
			catalogs.push({
				...catalog,
				isSettled
			});
		}
		return {
			...file,
			catalogs
		};
	}
	programsAmong(sourcePaths) {
		const { project } = this.context;
		return project.options.force ? [] : (0,runnable.n)(project).filter(({ path }) => sourcePaths.includes(path));
	}
	async explains(path, programs, stored, listed) {
		const differences = computedDifferences(stored, listed);
		if (!differences) return false;
		const unexplained = differences.filter((each) => !isTodaysDate(each, Date.now()));
		if (unexplained.length > 0) {
			const varying = (await Promise.all(programs.map((each) => this.varyingIn(each)))).flat();
			if (!unexplained.every((each) => isAmong(varying, each))) return false;
		}
		this.report(path, differences);
		return true;
	}
	varyingIn(source) {
		const compare = async () => {
			await (0,promises_.setTimeout)(PAUSE_MS);
			const { loadSources } = await __webpack_require__.e(/* import() */ 8466).then(__webpack_require__.bind(__webpack_require__, 58466));
			const again = await loadSources(this.context.project, [source]);
			const [first, second] = [this.inputs, again].map((all) => all.get(source.path)?.toolSet.document.values);
			return (first && second && computedDifferences(first.flat(), second.flat())) ?? [];
		};
		const result = this.varying.get(source.path) ?? compare();
		this.varying.set(source.path, result);
		return result;
	}
	report(path, differences) {
		const difference = differences.length > 0 ? "values that change between runs" : "order";
		(0,_stage_context.r)(this.context, path, {
			rule: "source-varies",
			message: `This file counts as up to date: its source differs from it only in ${difference}.`,
			help: "List the same tools in the same order on every run. \"tooldef sync --run --force\" writes the current list."
		});
	}
};
async function generate(context, plan, sources) {
	const all = plan.outputsOf(sources);
	const planned = all.filter((output) => !(0,_stage_plan.t)(output));
	const catalogs = all.filter(_stage_plan.t).map((catalog) => requestCatalog(catalog, sources));
	const requests = planned.map((output) => ({
		...output,
		inputs: output.sources.flatMap((path) => sources.get(path) ?? [])
	}));
	const { results, outputs } = (0,pipeline.n)([...sources.values()], requests, context.pipeline);
	for (const result of results.values()) context.report.addResult(result);
	const varying = new VaryingSources(context, sources);
	const files = [];
	for (const [i, output] of planned.entries()) for (const file of filesOf(output, outputs[i])) files.push(await varying.settle(file, output.sources));
	const documents = catalogFiles(catalogs, results).map((file) => varying.settleCatalogs(file));
	await reconcile(context, plan, files, await Promise.all(documents));
	const { options, home, show } = context.project;
	const written = new Set(context.report.generated.filter(generated_files.u).map(({ path }) => path));
	storeCopies(home, files.map(({ path }) => path).filter((path) => written.has(show(path))));
	if (options.failOnChange && written.size === 0) await reportUntrackedSources(context, all, sources);
}
function filesOf({ path, namesPath, target, sources }, { request, status, value, tools }) {
	const file = (at, content) => ({
		path: at,
		target,
		value: status === "accepted" ? content : void 0,
		source: {
			path: sources[0] ?? at,
			document: request.inputs[0]?.toolSet.document
		}
	});
	const renamed = tools.filter(({ name, origin }) => name !== origin.name);
	const names = (0,_stage_value.s)(renamed.map(({ name = "", origin }) => [name, origin.name]));
	return [file(path, value), ...namesPath ? [file(namesPath, names)] : []];
}



/***/ }),

/***/ 62205:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ isOfGeneratedKind),
/* harmony export */   r: () => (/* binding */ existingAt),
/* harmony export */   t: () => (/* binding */ entriesByName)
/* harmony export */ });
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52785);
/* harmony import */ var _read_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5248);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(49112);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81268);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(82597);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8589);
/* harmony import */ var _parse_document_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55266);
/* harmony import */ var _output_syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80942);
/* harmony import */ var _python_module2_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54892);
/* harmony import */ var _read_output_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8211);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);











async function existingAt(path, name = path) {
	const stats = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__.u)(path, { followLinks: false });
	if (!stats) return { kind: "nothing" };
	if (!stats.isFile()) return {
		kind: "unusable",
		reason: "it is not a regular file"
	};
	let bytes;
	try {
		bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path);
	} catch (error) {
		return {
			kind: "unusable",
			reason: `it cannot be read (${(0,_read_file_js__WEBPACK_IMPORTED_MODULE_2__.i)(error)})`
		};
	}
	const { text } = (0,_read_file_js__WEBPACK_IMPORTED_MODULE_2__.a)(bytes);
	const syntax = (0,_output_syntax_js__WEBPACK_IMPORTED_MODULE_3__.n)(path);
	const module = syntax === "typescript" ? (await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(1710)]).then(__webpack_require__.bind(__webpack_require__, 1710))).readModule(text) : void 0;
	if (module) return {
		kind: "file",
		bytes,
		document: (0,_document_js__WEBPACK_IMPORTED_MODULE_4__.t)(name, text),
		value: module.value,
		isAltered: !module.isIntact
	};
	const inModule = syntax === "python" ? (0,_python_module2_js__WEBPACK_IMPORTED_MODULE_5__.t)(text) : void 0;
	const data = { text: inModule ?? text };
	const parser = await (0,_load_js__WEBPACK_IMPORTED_MODULE_6__.n)(syntax === "yaml" ? path : "generated.json", data);
	const { document, diagnostics } = (0,_parse_document_js__WEBPACK_IMPORTED_MODULE_7__.n)(name, data, parser, { exact: true });
	const value = diagnostics.length === 0 && document.values?.length === 1 ? document.values[0] : void 0;
	if (syntax !== "python") return {
		kind: "file",
		bytes,
		document,
		value,
		isAltered: syntax === "typescript"
	};
	const isAltered = inModule === void 0 || value === void 0;
	return {
		kind: "file",
		bytes,
		document: (0,_document_js__WEBPACK_IMPORTED_MODULE_4__.t)(name, text),
		value,
		isAltered
	};
}
function entriesByName(document) {
	if (isNamesMap(document)) return new Map(Object.entries(document));
	const origins = (0,_read_output_js__WEBPACK_IMPORTED_MODULE_8__.t)(document).map(({ origin }) => origin);
	return new Map(origins.flatMap(({ name, entry }) => name === void 0 ? [] : [[name, entry]]));
}
function isOfGeneratedKind(document) {
	return document !== void 0 && (isNamesMap(document) || entriesByName(document).size > 0);
}
function isNamesMap(document) {
	return (0,_value_js__WEBPACK_IMPORTED_MODULE_9__.i)(document) && Object.entries(document).every(([name, old]) => typeof old === "string" && (0,_select_js__WEBPACK_IMPORTED_MODULE_10__.r)(name));
}



/***/ }),

/***/ 80942:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ outputSyntaxOf),
/* harmony export */   r: () => (/* binding */ unwritableCode),
/* harmony export */   t: () => (/* binding */ isModulePath)
/* harmony export */ });
/* harmony import */ var _parse_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55266);
/* harmony import */ var _text2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78010);


const OTHER_CODE = /\.(d\.[cm]?ts|[cm]?js|[jt]sx|py[iwx]|go|rs|java|kts?|scala|groovy|cs|fs|swift|php|rb|dart|exs?|lua|c|cc|cpp|h|hpp|zig|sh)$/i;
function outputSyntaxOf(path) {
	if ((0,_parse_document_js__WEBPACK_IMPORTED_MODULE_0__.t)(path)) return "yaml";
	if (/\.[cm]?ts$/i.test(path)) return "typescript";
	return /\.py$/i.test(path) ? "python" : "json";
}
function isModulePath(path) {
	return ["typescript", "python"].includes(outputSyntaxOf(path));
}
function unwritableCode(path) {
	const extension = OTHER_CODE.exec(path)?.[0];
	return extension && `tooldef cannot write ${(0,_text2_js__WEBPACK_IMPORTED_MODULE_1__.s)(extension)} code. Use .ts or .py for a module, or load a .json file.`;
}



/***/ }),

/***/ 39810:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ isCatalog)
/* harmony export */ });
function isCatalog(output) {
	return "as" in output;
}



/***/ }),

/***/ 54892:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ toPythonText),
/* harmony export */   t: () => (/* binding */ jsonInPythonModule)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18074);

const HEADER = `# Generated by tooldef. Change its source, and not this file.

from typing import Any

TOOLS: list[Any] = `;
const OPENING = /^\s*from typing import Any\s+TOOLS\s*:\s*list\[Any\]\s*=/;
const CONSTANTS = new Map([
	["true", "True"],
	["false", "False"],
	["null", "None"]
]);
const JSON_CONSTANTS = new Map([...CONSTANTS].map(([json, python]) => [python, json]));
const INVISIBLE = /[\u0085\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
function toPythonText(list) {
	const literal = (0,_text_js__WEBPACK_IMPORTED_MODULE_0__.t)(list, "    ").replace(INVISIBLE, _text_js__WEBPACK_IMPORTED_MODULE_0__.n).replace(/(true|false|null)(?=,?$)/gm, (word) => CONSTANTS.get(word) ?? word).replace(/(?<![[{,])\n/g, ",\n");
	return `${HEADER}${literal}\n`;
}
const TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'|#.*|\b[A-Za-z_]\w*|,(?=\s*[\]}])/g;
function jsonInPythonModule(text) {
	const code = text.replace(/^\s*#.*/gm, "");
	if (!OPENING.test(code)) return void 0;
	return code.replace(OPENING, "").replace(TOKEN, (token) => {
		if (token.startsWith("#") || token === ",") return "";
		if (!/^["']/.test(token)) return JSON_CONSTANTS.get(token) ?? `?${token}`;
		return `"${token.slice(1, -1).replace(/\\.|"/g, (part) => part === "\"" ? "\\\"" : part === "\\'" ? "'" : part)}"`;
	});
}



/***/ }),

/***/ 8211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ toolsInOutput)
/* harmony export */ });
/* harmony import */ var _openai_responses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19006);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81268);
/* harmony import */ var _read_list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14314);



function toolsInOutput(document) {
	return (0,_read_list_js__WEBPACK_IMPORTED_MODULE_0__.i)([document]).flatMap((found) => ((0,_read_list_js__WEBPACK_IMPORTED_MODULE_0__.n)((0,_document_js__WEBPACK_IMPORTED_MODULE_1__.t)(""), found, void 0, []) ?? readBare(found))?.tools ?? []);
}
function readBare(found) {
	const list = found.container === "single" ? void 0 : (0,_read_list_js__WEBPACK_IMPORTED_MODULE_0__.n)((0,_document_js__WEBPACK_IMPORTED_MODULE_1__.t)(""), found, _openai_responses_js__WEBPACK_IMPORTED_MODULE_2__.a, []);
	return list?.tools.every(({ origin }) => origin.extras.length === 0) ? list : void 0;
}



/***/ })

};
