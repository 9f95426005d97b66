export const id = 543;
export const ids = [543];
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
// EXTERNAL MODULE: ./dist/.stage/pipeline.js
var pipeline = __webpack_require__(99475);
// EXTERNAL MODULE: ./dist/.stage/parse2.js
var parse2 = __webpack_require__(13150);
// EXTERNAL MODULE: ./dist/.stage/generated-files.js
var generated_files = __webpack_require__(71054);
// EXTERNAL MODULE: ./dist/.stage/context.js
var _stage_context = __webpack_require__(56638);
// EXTERNAL MODULE: ./dist/.stage/paths.js
var _stage_paths = __webpack_require__(52785);
// EXTERNAL MODULE: ./dist/.stage/read-file.js
var read_file = __webpack_require__(5248);
// EXTERNAL MODULE: ./dist/.stage/write-file.js + 1 modules
var write_file = __webpack_require__(11162);
// EXTERNAL MODULE: ./dist/.stage/text.js
var _stage_text = __webpack_require__(18074);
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
// EXTERNAL MODULE: ./dist/.stage/collections.js
var collections = __webpack_require__(61944);
// EXTERNAL MODULE: ./dist/.stage/path.js
var path = __webpack_require__(60754);
// EXTERNAL MODULE: ./dist/.stage/text2.js
var text2 = __webpack_require__(78010);
// EXTERNAL MODULE: ./dist/.stage/generated-entries.js
var generated_entries = __webpack_require__(62205);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./dist/.stage/generate.js

















async function serialise(value, name) {
	if ((0,parse2.n)(name)) return (await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(984)]).then(__webpack_require__.bind(__webpack_require__, 99984))).toYamlText(value);
	if ((0,parse2.t)(name)) return (await __webpack_require__.e(/* import() */ 569).then(__webpack_require__.bind(__webpack_require__, 91569))).toTypeScriptText(value);
	return `${(0,_stage_text.t)(value)}\n`;
}
const MOST_DIFF_LINES = 24;
const LONGEST_DIFF_LINE = 200;
function describeDifference(found, wanted) {
	const names = (0,collections.a)([...wanted.keys(), ...found.keys()]);
	const groups = {
		changed: names.filter((name) => found.has(name) && wanted.has(name) && !(0,_stage_value.l)(found.get(name), wanted.get(name))),
		added: names.filter((name) => !found.has(name)),
		removed: names.filter((name) => !wanted.has(name))
	};
	const parts = Object.entries(groups).flatMap(([verb, group]) => group.length > 0 ? `${(0,text2.c)(group)} ${verb}` : []);
	return parts.length > 0 ? parts.join("; ") : "the order of the tools, or what stands around them, changed";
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
	const rest = lines.length - MOST_DIFF_LINES;
	return [...lines.slice(0, MOST_DIFF_LINES).map((line) => (0,text2.r)(line, LONGEST_DIFF_LINE)), ...rest > 0 ? [`… ${(0,text2.n)(rest, "more line")}`] : []].join("\n");
}
async function holdForGaps(context, gaps, expected) {
	const held = new Set();
	if (gaps.length === 0) return held;
	const byPath = new Map(expected.map((file) => [file.path, file]));
	const paths = [...new Set([...byPath.keys(), ...context.project.manifest.paths])];
	for (const [path, sameGaps] of (0,collections.r)(gaps, (gap) => gap.path)) {
		const fed = paths.filter((output) => sameGaps.some((gap) => gap.mayFeed(output)));
		const isError = (await Promise.all(fed.map((output) => isAtRisk(output, byPath.get(output))))).includes(true);
		if (isError) for (const output of fed) held.add(output);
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
async function dropOrphan(context, boundary, path) {
	const { project, report } = context;
	const real = boundary.resolve(path);
	if (real === void 0) return !(0,_stage_paths.u)(path) || (0,_stage_paths.i)(project.home, path);
	const existing = await (0,generated_entries.r)(path);
	if (existing.kind === "nothing") return true;
	if (!(real === path && path !== project.configPath && existing.kind === "file" && !existing.isAltered && (0,generated_entries.n)(existing.value))) {
		(0,_stage_context.r)(context, path, {
			rule: "generated-leftover",
			message: "The manifest lists this file, but no output makes it, and it is not a file of the kind that tooldef writes.",
			help: "It is left alone; sync takes it out of the manifest."
		});
		return true;
	}
	let help = `Run ${syncCommand(project)} to delete it.`;
	if (project.options.write) try {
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
		message: "No source and output make this generated file any more.",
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
				message: "This config is not valid, so no generated file that may be its own is deleted.",
				atMost: "warning",
				help: "Pass it to --config to see what is wrong, or move it to another folder."
			});
		}
		return owner !== void 0;
	}
	async reportRival({ path, target }) {
		const rival = (await this.otherConfigs()).find((other) => {
			const output = other.outputAt(path);
			return output && (output.target !== target || output.sources.some((source) => !this.plan.isSource(source)));
		});
		if (!rival) return false;
		const message = `${this.context.project.show(rival.path)} also generates this file, from other sources or for another target.`;
		(0,_stage_context.r)(this.context, path, {
			rule: "generated-conflict",
			message,
			help: "Give each a path of its own, or overwrite it with --force."
		});
		return true;
	}
	otherConfigs() {
		const { project } = this.context;
		return this.others ??= Promise.all(/* import() */[__webpack_require__.e(934), __webpack_require__.e(578), __webpack_require__.e(613)]).then(__webpack_require__.bind(__webpack_require__, 47613)).then((module) => module.findOtherConfigs(project));
	}
};
async function reportUnstaged(context, plan, upToDate) {
	const { home, configPath, settings, manifest } = context.project;
	const root = (0,_stage_paths.l)(home);
	if (root === void 0 || upToDate.length === 0) return;
	const folders = (0,collections.a)([home, ...upToDate.map((path) => (0,external_node_path_.dirname)(path))]).filter((folder) => folder === home || (0,_stage_paths.i)(root, folder) && !(0,_stage_paths.i)(home, folder));
	const unstaged = (await __webpack_require__.e(/* import() */ 210).then(__webpack_require__.bind(__webpack_require__, 57210))).unstagedFiles(root, folders);
	const isInput = (path) => path === configPath || plan.candidates.has(path) || (settings?.mayBeSource((0,_stage_paths.o)(home, path)) ?? false);
	const isWorkInProgress = [...unstaged.keys()].some((path) => path !== manifest.path && !manifest.paths.has(path) && isInput(path));
	const help = "Stage it with \"git add\", or have git ignore it.";
	for (const path of upToDate) if (unstaged.get(path) === "untracked") (0,_stage_context.r)(context, path, {
		rule: "generated-missing",
		message: "This generated file is not staged.",
		help
	});
	else if (unstaged.has(path) && !isWorkInProgress) (0,_stage_context.r)(context, path, {
		rule: "generated-stale",
		message: "This generated file has changes that are not staged.",
		help: "Stage them with \"git add\"."
	});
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
	} else if (!report.generated.some(generated_files.c)) {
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
async function reconcile(context, plan, wanted) {
	const { project, report } = context;
	const { manifest, options } = project;
	const current = new Set(wanted.map(({ path }) => path));
	if (options.write) (0,write_file.n)(ownFiles(project, plan, current));
	const held = await holdForGaps(context, plan.gaps, wanted);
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
	if (options.failOnChange && !report.generated.some(generated_files.l)) await reportUnstaged(context, plan, [...unchanged, manifest.path]);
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
	if (existing.kind === "file" && !force && await owners.reportRival(wanted)) return { status: "held" };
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
		message: `tooldef did not write this output, and its sources give something else: ${details.difference}.`,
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
		difference: `it is not plain ${(0,parse2.n)(path) ? "YAML" : "JSON"}`,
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
async function generate(context, plan, sources) {
	const planned = plan.outputsOf(sources);
	const requests = planned.map((output) => ({
		...output,
		inputs: output.sources.flatMap((path) => sources.get(path) ?? [])
	}));
	const { results, outputs } = (0,pipeline.n)([...sources.values()], requests, context.pipeline);
	for (const result of results.values()) context.report.addResult(result);
	await reconcile(context, plan, planned.flatMap((output, i) => filesOf(output, outputs[i])));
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
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49112);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81268);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8589);
/* harmony import */ var _parse2_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13150);
/* harmony import */ var _load_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82597);
/* harmony import */ var _read_output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8211);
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
	const module = (0,_parse2_js__WEBPACK_IMPORTED_MODULE_3__.t)(path) ? (await Promise.all(/* import() */[__webpack_require__.e(429), __webpack_require__.e(710)]).then(__webpack_require__.bind(__webpack_require__, 1710))).readModule(text) : void 0;
	if (module) return {
		kind: "file",
		bytes,
		document: (0,_document_js__WEBPACK_IMPORTED_MODULE_4__.t)(name, text),
		value: module.value,
		isAltered: !module.isIntact
	};
	const parser = await (0,_load_js__WEBPACK_IMPORTED_MODULE_5__.n)((0,_parse2_js__WEBPACK_IMPORTED_MODULE_3__.n)(path) ? path : "generated.json", { text });
	const { document, diagnostics } = (0,_parse2_js__WEBPACK_IMPORTED_MODULE_3__.r)(name, { text }, parser, { exact: true });
	const isSound = diagnostics.length === 0 && document.values?.length === 1;
	return {
		kind: "file",
		bytes,
		document,
		value: isSound ? document.values?.[0] : void 0,
		isAltered: (0,_parse2_js__WEBPACK_IMPORTED_MODULE_3__.t)(path)
	};
}
function entriesByName(document) {
	if (isNamesMap(document)) return new Map(Object.entries(document));
	const origins = (0,_read_output_js__WEBPACK_IMPORTED_MODULE_6__.t)(document).map(({ origin }) => origin);
	return new Map(origins.flatMap(({ name, entry }) => name === void 0 ? [] : [[name, entry]]));
}
function isOfGeneratedKind(document) {
	return document !== void 0 && (isNamesMap(document) || entriesByName(document).size > 0);
}
function isNamesMap(document) {
	return (0,_value_js__WEBPACK_IMPORTED_MODULE_7__.i)(document) && Object.entries(document).every(([name, old]) => typeof old === "string" && (0,_select_js__WEBPACK_IMPORTED_MODULE_8__.i)(name));
}



/***/ }),

/***/ 8211:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ toolsInOutput)
/* harmony export */ });
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89626);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81268);
/* harmony import */ var _read_list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14314);



function toolsInOutput(document) {
	return (0,_read_list_js__WEBPACK_IMPORTED_MODULE_0__.i)([document]).flatMap((found) => ((0,_read_list_js__WEBPACK_IMPORTED_MODULE_0__.n)((0,_document_js__WEBPACK_IMPORTED_MODULE_1__.t)(""), found, void 0, []) ?? readBare(found))?.tools ?? []);
}
function readBare(found) {
	const list = found.container === "single" ? void 0 : (0,_read_list_js__WEBPACK_IMPORTED_MODULE_0__.n)((0,_document_js__WEBPACK_IMPORTED_MODULE_1__.t)(""), found, _registry_js__WEBPACK_IMPORTED_MODULE_2__.s, []);
	return list?.tools.every(({ origin }) => origin.extras.length === 0) ? list : void 0;
}



/***/ })

};
