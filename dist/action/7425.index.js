export const id = 7425;
export const ids = [7425];
export const modules = {

/***/ 47425:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   settingsOf: () => (/* reexport safe */ _file_settings2_js__WEBPACK_IMPORTED_MODULE_0__.t)
/* harmony export */ });
/* harmony import */ var _file_settings2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66779);



/***/ }),

/***/ 66779:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ settingsOf)
/* harmony export */ });
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6563);
/* harmony import */ var _globs2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23010);


const WHOLE_PROJECT = /^(\.\/)?\*\*(\/\*(\.[^/*]+)?)?$/;
function settingsOf(config, exists) {
	const { include = [], exclude = [], rules = {}, overrides = [], generate = [] } = config;
	const matcher = (patterns) => (0,_globs2_js__WEBPACK_IMPORTED_MODULE_0__.a)(patterns, exists);
	const [isIncluded, isExcluded] = [matcher(include), matcher(exclude)];
	const included = include.filter((pattern) => !(0,_globs2_js__WEBPACK_IMPORTED_MODULE_0__.i)(pattern));
	const scoped = overrides.map((override) => ({
		...override,
		covers: matcher(override.files ?? ["**"])
	}));
	const overridesFor = (path) => scoped.filter(({ files, covers }) => !files || covers(path));
	const from = (path) => overridesFor(path).findLast((each) => each.from)?.from;
	const at = (path) => overridesFor(path).findLast((each) => each.at)?.at;
	const isInToolFolder = matcher(included.filter((pattern) => !WHOLE_PROJECT.test(pattern)));
	const groups = generate.map(({ source }) => matcher(source));
	const mayBeSource = (path) => groups.some((matches) => matches(path));
	const roles = included.map((pattern) => {
		const { base, glob } = (0,_globs2_js__WEBPACK_IMPORTED_MODULE_0__.s)(pattern.replace(/^\/+/, ""), exists);
		const asksForRole = (0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__.i)(glob) !== "source";
		const role = (path) => asksForRole ? "source" : (0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__.i)(path.slice(base.length));
		return {
			matches: matcher([pattern]),
			role
		};
	});
	return {
		includedRole(path) {
			const found = roles.filter(({ matches }) => matches(path)).map(({ role }) => role(path));
			return found.includes("source") ? "source" : found.includes("maybe-test") ? "maybe-test" : found[0];
		},
		isExcluded,
		isWhollyExcluded: (path) => isExcluded(path) && !exclude.some(_globs2_js__WEBPACK_IMPORTED_MODULE_0__.i),
		mayBeSource,
		hasAdaptedOutput: (path, target) => generate.some(({ outputs }, i) => groups[i]?.(path) && outputs.some((each) => each.target === target && (each.adapt ?? config.adapt))),
		isLeftOut: (path) => include.length > 0 && !isIncluded(path) || isExcluded(path),
		isAskedFor: (0,_globs2_js__WEBPACK_IMPORTED_MODULE_0__.a)(included.filter(_globs2_js__WEBPACK_IMPORTED_MODULE_0__.o), exists, { exactly: true }),
		isClaimed: (path) => isInToolFolder(path) || mayBeSource(path) || (from(path) ?? at(path)) !== void 0,
		from,
		at,
		serverName: (path) => overridesFor(path).findLast((each) => each.serverName)?.serverName ?? config.serverName,
		rulesFor(path) {
			const layers = [{ rules }, ...overridesFor(path)];
			return (rule, tool) => layers.findLast((layer) => layer.rules?.[rule] && coversTool(layer, tool))?.rules?.[rule];
		},
		optedIn: [{ rules }, ...overrides].flatMap((layer) => Object.entries(layer.rules ?? {}).flatMap(([rule, setting]) => setting === "off" ? [] : rule))
	};
}
function coversTool({ tools }, tool) {
	return !tools || tool !== void 0 && tools.includes(tool);
}



/***/ })

};
