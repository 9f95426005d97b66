export const id = 9926;
export const ids = [9926];
export const modules = {

/***/ 49926:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ choice),
/* harmony export */   A: () => (/* binding */ newSet),
/* harmony export */   B: () => (/* binding */ valueFromData),
/* harmony export */   C: () => (/* binding */ itemsOf),
/* harmony export */   Ct: () => (/* binding */ unreachable),
/* harmony export */   D: () => (/* binding */ mapItems),
/* harmony export */   E: () => (/* binding */ listEntries),
/* harmony export */   F: () => (/* binding */ removeItems),
/* harmony export */   G: () => (/* binding */ nothingnessOf),
/* harmony export */   H: () => (/* binding */ writeMember),
/* harmony export */   I: () => (/* binding */ selectUnknown),
/* harmony export */   J: () => (/* binding */ truthOf),
/* harmony export */   K: () => (/* binding */ presenceOf),
/* harmony export */   L: () => (/* binding */ someItem),
/* harmony export */   M: () => (/* binding */ objectFromPairs),
/* harmony export */   N: () => (/* binding */ readEntry),
/* harmony export */   O: () => (/* binding */ newArray),
/* harmony export */   P: () => (/* binding */ readMember),
/* harmony export */   Q: () => (/* binding */ both),
/* harmony export */   R: () => (/* binding */ sortItems),
/* harmony export */   S: () => (/* binding */ itemAt),
/* harmony export */   St: () => (/* binding */ unknownFrom),
/* harmony export */   T: () => (/* binding */ lengthOf),
/* harmony export */   U: () => (/* binding */ derive),
/* harmony export */   V: () => (/* binding */ writeEntry),
/* harmony export */   W: () => (/* binding */ equalityOf),
/* harmony export */   X: () => (/* binding */ Conditions),
/* harmony export */   Y: () => (/* binding */ truthWhere),
/* harmony export */   Z: () => (/* binding */ booleanOf),
/* harmony export */   _: () => (/* binding */ deepCopy),
/* harmony export */   _t: () => (/* binding */ numberIn),
/* harmony export */   a: () => (/* binding */ assign),
/* harmony export */   at: () => (/* binding */ undecided),
/* harmony export */   b: () => (/* binding */ includes),
/* harmony export */   bt: () => (/* binding */ stringIn),
/* harmony export */   c: () => (/* binding */ readVariable),
/* harmony export */   ct: () => (/* binding */ addUnknownMembers),
/* harmony export */   d: () => (/* binding */ fromClass),
/* harmony export */   dt: () => (/* binding */ arrayOf),
/* harmony export */   et: () => (/* binding */ either),
/* harmony export */   f: () => (/* binding */ getAttribute),
/* harmony export */   ft: () => (/* binding */ isAbsent),
/* harmony export */   g: () => (/* binding */ copyObject),
/* harmony export */   gt: () => (/* binding */ nativeFunction),
/* harmony export */   h: () => (/* binding */ addItems),
/* harmony export */   ht: () => (/* binding */ mayBeAbsent),
/* harmony export */   i: () => (/* binding */ versionOf),
/* harmony export */   it: () => (/* binding */ not),
/* harmony export */   j: () => (/* binding */ newText),
/* harmony export */   k: () => (/* binding */ newObject),
/* harmony export */   l: () => (/* binding */ withDefault),
/* harmony export */   lt: () => (/* binding */ alternativesOf),
/* harmony export */   m: () => (/* binding */ setMember),
/* harmony export */   mt: () => (/* binding */ knownItems),
/* harmony export */   n: () => (/* binding */ exportedFunction),
/* harmony export */   nt: () => (/* binding */ isGuessed),
/* harmony export */   o: () => (/* binding */ defineLazily),
/* harmony export */   ot: () => (/* binding */ Interruption),
/* harmony export */   p: () => (/* binding */ getItem),
/* harmony export */   pt: () => (/* binding */ isNothing),
/* harmony export */   q: () => (/* binding */ testUnknown),
/* harmony export */   r: () => (/* binding */ libraryObject),
/* harmony export */   rt: () => (/* binding */ isSameCondition),
/* harmony export */   s: () => (/* binding */ newScope),
/* harmony export */   st: () => (/* binding */ absent),
/* harmony export */   t: () => (/* binding */ coversModule),
/* harmony export */   tt: () => (/* binding */ guessed),
/* harmony export */   u: () => (/* binding */ attributesOf),
/* harmony export */   ut: () => (/* binding */ argumentValues),
/* harmony export */   v: () => (/* binding */ enumerableMembers),
/* harmony export */   vt: () => (/* binding */ objectOf),
/* harmony export */   w: () => (/* binding */ joinAsText),
/* harmony export */   wt: () => (/* binding */ writtenMember),
/* harmony export */   x: () => (/* binding */ invalidateItems),
/* harmony export */   xt: () => (/* binding */ unknown),
/* harmony export */   y: () => (/* binding */ hasEntry),
/* harmony export */   yt: () => (/* binding */ scalar),
/* harmony export */   z: () => (/* binding */ spreadInto)
/* harmony export */ });
/* harmony import */ var _input_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6810);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61944);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49112);
/* harmony import */ var _query2_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73179);
/* harmony import */ var _version2_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77051);





var Interruption = class extends Error {};
function scalar(node, value) {
	return {
		kind: "scalar",
		node,
		value
	};
}
function absent(node) {
	return {
		kind: "scalar",
		node,
		value: void 0,
		isAbsent: true
	};
}
const DEFAULT_REASON = "tooldef cannot analyze this code";
function unknown(node, reason = DEFAULT_REASON) {
	return {
		kind: "unknown",
		node,
		reason
	};
}
function unreachable(node) {
	return {
		...unknown(node, "this code throws an error"),
		isUnreachable: true
	};
}
function unknownFrom(node, ...operands) {
	for (const operand of operands) {
		if (operand?.kind === "unknown") return {
			...unknown(node, operand.reason),
			isArgument: operand.isArgument
		};
		if (operand?.kind === "choice") return unknown(node, "it depends on a condition");
		if (operand && "rest" in operand && operand.rest) return unknownFrom(node, operand.rest);
	}
	return unknown(node);
}
function objectOf(node, members = {}) {
	const object = {
		kind: "object",
		node,
		members: new Map()
	};
	for (const [key, member] of Object.entries(members)) if (member) object.members.set(key, "kind" in member ? {
		key: member.node,
		value: member
	} : member);
	return object;
}
function arrayOf(node, items, rest) {
	return {
		kind: "array",
		node,
		items,
		rest
	};
}
function nativeFunction(node, name, call, takesChoices = false) {
	return {
		kind: "native",
		node,
		name,
		call,
		takesChoices
	};
}
function argumentValues({ values, keywords }) {
	return [...values, ...[...keywords?.members.values() ?? []].map(({ value }) => value)];
}
function stringIn(value) {
	return value?.kind === "scalar" && typeof value.value === "string" ? value.value : void 0;
}
function numberIn(value) {
	const held = value?.kind === "scalar" ? value.value : void 0;
	return typeof held === "number" || held instanceof _value_js__WEBPACK_IMPORTED_MODULE_0__.t ? (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.n)(held) : void 0;
}
function writtenMember(value, key) {
	const member = value?.kind === "object" ? value.members.get(key)?.value : void 0;
	return member && !isAbsent(member) ? member : void 0;
}
function isAbsent(value) {
	return value.kind === "scalar" && value.isAbsent === true;
}
function isNothing(value) {
	return value === void 0 || value.kind === "scalar" && value.value == null;
}
function alternativesOf(value) {
	if (value.kind === "choice") return [...new Set([value.then, value.otherwise].flatMap(alternativesOf))];
	return isAbsent(value) ? [] : [value];
}
function knownItems(value) {
	if (value?.kind !== "array" || value.rest || value.reorderedBy) return void 0;
	return value.items.some(mayBeAbsent) ? void 0 : value.items;
}
function mayBeAbsent(value) {
	return value.kind === "choice" ? mayBeAbsent(value.then) || mayBeAbsent(value.otherwise) : isAbsent(value);
}
function addUnknownMembers(object, by) {
	object.rest ??= by;
	for (const [key, member] of object.members) if (!member.replacedBy) object.members.set(key, {
		...member,
		replacedBy: by
	});
}
const MAX_ALTERNATIVES = 8;
const LONG_LIST = 8;
const MAX_CONDITIONS = 24;
function undecided(node) {
	return [{
		test: {},
		isTrue: true,
		node
	}];
}
const GUESSED = new WeakSet();
function guessed(node) {
	const test = {};
	GUESSED.add(test);
	return [{
		test,
		isTrue: true,
		node
	}];
}
function isGuessed({ test }) {
	return GUESSED.has(test);
}
function not(truth) {
	if (typeof truth === "boolean") return !truth;
	const [first, second] = truth;
	if (second && truth.some(isGuessed)) GUESSED.add(truth);
	if (second) return [{
		test: truth,
		isTrue: false,
		node: first.node
	}];
	return Array.isArray(first.test) ? first.test : [{
		...first,
		isTrue: !first.isTrue
	}];
}
function both(a, b) {
	if (a === false || b === false) return false;
	if (a === true || b === true) return a === true ? b : a;
	return bounded([...a, ...b]);
}
function bounded(when) {
	if (when.length <= MAX_CONDITIONS) return when;
	const { node } = when[0];
	return when.some(isGuessed) ? guessed(node) : undecided(node);
}
function either(a, b) {
	return not(both(not(a), not(b)));
}
function isSameCondition(a, b) {
	return a.test === b.test && a.isTrue === b.isTrue;
}
var Unsettled = class extends Interruption {
	when;
	constructor(when) {
		super("settle() was called outside explore().");
		this.when = when;
	}
};
var Conditions = class {
	step;
	current;
	splitsLeft = 0;
	index = new Map();
	negatedLists = [];
	indexed;
	constructor(step) {
		this.step = step;
	}
	assume(when) {
		for (const condition of when) this.current = {
			condition,
			outer: this.current,
			depth: (this.current?.depth ?? 0) + 1
		};
	}
	under(branch, when, run) {
		const { current } = this;
		this.current = branch;
		this.assume(when);
		try {
			return run();
		} finally {
			this.current = current;
		}
	}
	since(then) {
		const added = [];
		for (let [now, old] = [this.current, then]; now && now !== old;) if (old && old.depth >= now.depth) old = old.outer;
		else {
			added.push(now.condition);
			now = now.outer;
		}
		return added.reverse();
	}
	decide(truth) {
		if (typeof truth === "boolean" || !this.current) return truth;
		this.step(truth.length);
		if (this.indexed !== this.current) this.updateIndex();
		const open = [];
		for (const condition of truth) {
			const holds = this.holds(condition);
			if (holds === false) return false;
			if (holds === void 0 && !open.some((other) => isSameCondition(other, condition))) open.push(condition);
		}
		if (open.length === 0) return true;
		return this.excludes(truth) ? false : open.length === truth.length ? truth : open;
	}
	narrow(value) {
		if (value.kind !== "choice") return value;
		const truth = this.decide(value.when);
		return typeof truth === "boolean" ? this.narrow(truth ? value.then : value.otherwise) : value;
	}
	branch(truth, then, otherwise) {
		const when = this.decide(truth);
		if (typeof when === "boolean") return when ? then() : otherwise();
		return choice(when, this.under(this.current, when, () => this.narrow(then())), this.under(this.current, not(when), () => this.narrow(otherwise())));
	}
	fork(value, apply) {
		if (value.kind !== "choice") return apply(value);
		return this.branch(value.when, () => this.fork(value.then, apply), () => this.fork(value.otherwise, apply));
	}
	forkPresent(value, apply) {
		return this.fork(value, (one) => isAbsent(one) ? one : apply(one));
	}
	written(born, value, old) {
		const when = this.current === born ? [] : this.since(born);
		if (when.length === 0) return value;
		return choice(when, this.narrow(value), this.under(void 0, not(when), () => this.narrow(old)));
	}
	explore(run) {
		const attempt = () => {
			try {
				return run();
			} catch (error) {
				if (!(error instanceof Unsettled)) throw error;
				return this.branch(error.when, attempt, attempt);
			}
		};
		const around = this.splitsLeft;
		this.splitsLeft = 7;
		try {
			return attempt();
		} finally {
			this.splitsLeft = around;
		}
	}
	withoutExploring(run) {
		const around = this.splitsLeft;
		this.splitsLeft = 0;
		try {
			return run();
		} finally {
			this.splitsLeft = around;
		}
	}
	settle(value) {
		const narrowed = this.narrow(value);
		if (narrowed.kind !== "choice" || this.splitsLeft <= 0) return narrowed;
		if (this.decide(narrowed.when).some(isGuessed)) return narrowed;
		this.splitsLeft--;
		throw new Unsettled(this.decide(narrowed.when));
	}
	holds({ test, isTrue }, depth = 2) {
		const assumed = this.index.get(test);
		if (assumed) return assumed.condition.isTrue === isTrue;
		if (!Array.isArray(test) || depth === 0) return void 0;
		this.step(test.length >> 2);
		let all = true;
		for (const part of test) {
			const holds = this.holds(part, depth - 1);
			if (holds === false) return !isTrue;
			all &&= holds;
		}
		return all && isTrue;
	}
	updateIndex() {
		const added = [];
		for (let [now, old] = [this.current, this.indexed]; now !== old;) if (old && old.depth >= (now?.depth ?? 0)) {
			if (this.index.get(old.condition.test) === old) this.index.delete(old.condition.test);
			if (this.negatedLists.at(-1) === old) this.negatedLists.pop();
			old = old.outer;
		} else if (now) {
			added.push(now);
			now = now.outer;
		}
		for (const branch of added.reverse()) {
			const { test } = branch.condition;
			if (!this.index.has(test)) this.index.set(test, branch);
			if (Array.isArray(test)) this.negatedLists.push(branch);
		}
		this.indexed = this.current;
	}
	excludes(when) {
		const isAmong = (one) => when.some((other) => isSameCondition(one, other));
		return (when.length > 1 ? this.negatedLists.slice(-4) : []).some(({ condition }) => condition.test.every(isAmong));
	}
};
function choice(when, then, otherwise) {
	if (typeof when === "boolean") return when ? then : otherwise;
	if (isUnreachable(then)) return otherwise;
	if (isUnreachable(otherwise) || isSame(then, otherwise)) return then;
	const { node } = isAbsent(then) ? otherwise : then;
	if (then.kind === "unknown" && otherwise.kind === "unknown") return unknownFrom(node, then);
	if (then.kind === "choice" && isSame(then.otherwise, otherwise)) return {
		...then,
		when: bounded([...when, ...then.when])
	};
	const made = {
		kind: "choice",
		node,
		when,
		then,
		otherwise,
		size: sizeOf(then) + sizeOf(otherwise)
	};
	const isOfLongLists = made.size > 2 && [then, otherwise].some((side) => side.kind === "array" && side.items.length > LONG_LIST);
	return (made.size > MAX_ALTERNATIVES || isOfLongLists ? approximateChoice(made) : void 0) ?? (made.size > MAX_ALTERNATIVES ? unknownFrom(node, made) : made);
}
function booleanOf(node, truth) {
	return choice(truth, scalar(node, true), scalar(node, false));
}
function isUnreachable(value) {
	return value.kind === "unknown" && value.isUnreachable === true;
}
function isSame(a, b) {
	return a === b || a.kind === "scalar" && b.kind === "scalar" && a.value === b.value && a.isAbsent === b.isAbsent;
}
function sizeOf(value) {
	return value.kind === "choice" ? value.size : 1;
}
function approximateChoice(value) {
	const { node } = value;
	const alternatives = alternativesOf(value);
	const [only, another] = alternatives;
	if (only && !another) return choice(undecided(node), only, absent(node));
	if (!alternatives.every((one) => one.kind === "array")) return void 0;
	return arrayOf(node, (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.a)(alternatives.flatMap(({ items }) => items.flatMap(alternativesOf))).map((item) => choice(undecided(node), item, absent(node))), alternatives.find(({ rest }) => rest)?.rest);
}
function truthWhere(value, ask) {
	if (value.kind !== "choice") return ask(value);
	const [then, otherwise] = [truthWhere(value.then, ask), truthWhere(value.otherwise, ask)];
	if (then === otherwise) return then;
	if (then === true) return either(value.when, otherwise);
	if (otherwise === true) return either(not(value.when), then);
	return either(both(value.when, then), both(not(value.when), otherwise));
}
function truthOf(value, interpreter) {
	return truthWhere(interpreter.conditions.narrow(value), (one) => one.kind === "unknown" ? truthOfUnknown(one) : interpreter.language.isTruthy(one, interpreter));
}
function nothingnessOf(value) {
	return truthWhere(value, (one) => one.kind === "unknown" ? testUnknown(one, "is nothing", one.node) : isNothing(one));
}
function presenceOf(value) {
	return truthWhere(value, (one) => !isAbsent(one));
}
function truthOfUnknown(value) {
	return [{
		test: value,
		isTrue: true,
		node: value.node
	}];
}
function testUnknown(value, question, node) {
	return truthOfUnknown(derive(value, ` ${question}`, () => unknownFrom(node, value)));
}
function derive(value, key, make) {
	let derived = value.derived?.get(key);
	if (!derived) (value.derived ??= new Map()).set(key, derived = make());
	return derived;
}
function equalityOf(a, b, node) {
	return truthWhere(a, (left) => truthWhere(b, (right) => isEqual(left, right, node)));
}
function isEqual(a, b, node) {
	if (a === b) return true;
	if (b.kind === "unknown" && a.kind !== "unknown") return isEqual(b, a, node);
	if (a.kind === "unknown") {
		if (isNothing(b)) return testUnknown(a, "is nothing", node);
		return b.kind === "scalar" ? testUnknown(a, `is ${JSON.stringify(b.value)}`, node) : truthOfUnknown(unknownFrom(node, a));
	}
	if (a.kind === "native" && b.kind === "native") return a.identity !== void 0 && a.identity === b.identity;
	if (a.kind !== "scalar" || b.kind !== "scalar") return false;
	const [left, right] = [a.value, b.value];
	if (left instanceof RegExp || right instanceof RegExp) return left === right;
	return (typeof left === "object" && left ? left.toJSON() : left) === (typeof right === "object" && right ? right.toJSON() : right);
}
const MAX_TEXT_LENGTH = _input_limits_js__WEBPACK_IMPORTED_MODULE_2__.t.codeBytes;
function newObject(node, { conditions }) {
	return {
		kind: "object",
		node,
		members: new Map(),
		born: conditions.current
	};
}
function newArray(node, items, interpreter, rest) {
	interpreter.step(items.length);
	const array = {
		kind: "array",
		node,
		items: items.some(isAbsent) ? items.filter((item) => !isAbsent(item)) : items,
		rest,
		born: interpreter.conditions.current
	};
	interpreter.environment.made(array);
	return array;
}
function newText(node, parts, interpreter, separator = "") {
	const length = parts.reduce((sum, part) => sum + part.length + separator.length, 0);
	if (length > MAX_TEXT_LENGTH) return unknown(node, "the text is too long");
	interpreter.step(length >> 7);
	return scalar(node, parts.join(separator));
}
function joinAsText(node, values, interpreter, separator = "") {
	const parts = [];
	for (const value of values) {
		const one = interpreter.conditions.narrow(value);
		const text = one.kind === "choice" ? void 0 : interpreter.language.toText(one, interpreter);
		if (text === void 0) return unknownFrom(node, one);
		parts.push(text);
	}
	return newText(node, parts, interpreter, separator);
}
const identities = new WeakMap();
let identityCount = 0;
function keyOf(key) {
	if (key.kind === "unknown" || key.kind === "choice") return void 0;
	if (key.kind === "scalar") return stringIn(key) ?? JSON.stringify(key.value) ?? "undefined";
	if (key.kind === "native" && key.identity) return `\0${key.identity}`;
	if (!identities.has(key)) identities.set(key, `\0${identityCount++}`);
	return identities.get(key);
}
function readMember(object, key, node, interpreter, fallback) {
	const member = object.members.get(key);
	const otherwise = () => object.rest ? unknownFrom(node, object.rest) : fallback();
	if (!member) return otherwise();
	if (member.replacedBy) return unknownFrom(node, member.replacedBy);
	return interpreter.conditions.fork(member.value, (one) => isAbsent(one) ? otherwise() : one);
}
function readEntry(object, key, node, interpreter, fallback) {
	return interpreter.conditions.fork(key, (one) => {
		const name = keyOf(one);
		return name === void 0 ? selectUnknown(object, one, node) : readMember(object, name, node, interpreter, fallback);
	});
}
function selectUnknown(container, key, node) {
	if (container.kind === "array") container.isSelectedFrom = true;
	const candidates = () => container.kind === "array" ? container.items : [...container.members.values()].map(({ value }) => value);
	return {
		...unknownFrom(node, key, container),
		candidates
	};
}
function writeMember(object, key, member, { conditions }) {
	const old = object.members.get(key);
	const before = old?.replacedBy ?? old?.value ?? object.rest ?? absent(member.key);
	const value = conditions.written(object.born, member.value, before);
	if (isAbsent(value) && !object.rest) object.members.delete(key);
	else object.members.set(key, {
		isHidden: old?.isHidden,
		...member,
		value
	});
}
function writeEntry(object, key, value, place, interpreter) {
	interpreter.conditions.fork(key, (one) => {
		const name = keyOf(one);
		const keyValue = one.node === place && stringIn(one) !== void 0 ? void 0 : one;
		if (name !== void 0) writeMember(object, name, {
			key: place,
			value,
			keyValue
		}, interpreter);
		else if (object.isMap) object.rest ??= unknownFrom(place, one);
		else addUnknownMembers(object, unknownFrom(place, one));
		return one;
	});
}
function hasEntry(object, key, node) {
	const name = keyOf(key);
	if (name === void 0) return object.members.size === 0 && !object.rest ? false : undecided(node);
	const member = object.members.get(name);
	if (member) return member.replacedBy ? testUnknown(member.replacedBy, `keeps ${name}`, node) : presenceOf(member.value);
	return object.rest ? testUnknown(object.rest, `adds ${name}`, node) : false;
}
function spreadInto(object, value, interpreter) {
	interpreter.conditions.fork(value, (one) => {
		const source = one.kind === "native" ? one.contents?.() ?? one : one.kind === "class" ? one.attributes : one;
		if (source.kind === "object") {
			if (source.rest) addUnknownMembers(object, source.rest);
			object.escape ??= source.escape;
			interpreter.step(source.members.size);
			for (const [key, member] of enumerableMembers(source, interpreter, true)) interpreter.conditions.forkPresent(member.value, (held) => {
				writeMember(object, key, {
					...member,
					value: held
				}, interpreter);
				return held;
			});
		} else if (source.kind !== "scalar" && !(source.kind === "unknown" && source.isUnreachable)) addUnknownMembers(object, unknownFrom(source.node, source));
		return one;
	});
}
function enumerableMembers(object, interpreter, withSymbols = false) {
	return [...(interpreter.language.enumerable?.(object, interpreter, withSymbols) ?? object).members];
}
function copyObject(object, node, interpreter) {
	interpreter.step(object.members.size);
	const copy = {
		...object,
		node,
		members: new Map(object.members),
		born: interpreter.conditions.current
	};
	interpreter.environment.made(copy);
	return copy;
}
function deepCopy(value, interpreter, copies = new Map()) {
	const known = copies.get(value);
	if (known) return known;
	if (value.kind === "choice") return interpreter.conditions.fork(value, (one) => deepCopy(one, interpreter, copies));
	if (value.kind === "array") {
		const copy = {
			...value,
			born: interpreter.conditions.current,
			escape: void 0
		};
		copies.set(value, copy);
		interpreter.step(value.items.length);
		copy.items = value.items.map((item) => deepCopy(item, interpreter, copies));
		return copy;
	}
	if (value.kind !== "object") return value;
	const copy = copyObject(value, value.node, interpreter);
	copies.set(value, copy);
	for (const [key, member] of value.members) copy.members.set(key, {
		...member,
		value: deepCopy(member.value, interpreter, copies)
	});
	return copy;
}
function listEntries(object, part, node, interpreter) {
	return newArray(node, enumerableMembers(object, interpreter).map(([name, member]) => {
		const key = member.keyValue ?? scalar(member.key, name);
		if (part === "keys") return choice(presenceOf(member.value), key, absent(node));
		return interpreter.conditions.forkPresent(member.value, (held) => {
			const value = member.replacedBy && held.kind === "scalar" ? member.replacedBy : held;
			return part === "values" ? value : {
				...arrayOf(member.key, [key, value]),
				collection: "tuple"
			};
		});
	}), interpreter, object.rest);
}
function objectFromPairs(pairs, node, interpreter, isMap = false) {
	const object = {
		...newObject(node, interpreter),
		isMap
	};
	const { items, rest } = itemsOf(pairs, node, interpreter);
	object.rest = rest;
	for (const item of items) interpreter.conditions.forkPresent(item, (pair) => {
		const [key, value] = knownItems(pair) ?? [];
		if (key && value) writeEntry(object, key, value, key.node, interpreter);
		else object.rest ??= unknownFrom(node, pair);
		return pair;
	});
	if (!isMap) interpreter.environment.made(object);
	return object;
}
function itemsOf(value, node, interpreter) {
	const one = interpreter.conditions.narrow(value);
	if (one.kind === "array") return one;
	if (one.kind === "choice") {
		const sides = [one.when, not(one.when)].map((when, i) => {
			const { current } = interpreter.conditions;
			const side = interpreter.conditions.under(current, when, () => itemsOf(i === 0 ? one.then : one.otherwise, node, interpreter));
			return {
				rest: side.rest,
				items: side.items.map((item) => choice(when, item, absent(node)))
			};
		});
		return arrayOf(node, sides.flatMap(({ items }) => items), sides[0]?.rest ?? sides[1]?.rest);
	}
	if (isNothing(one) || one.kind === "unknown" && one.isUnreachable) return arrayOf(node, []);
	const contents = one.kind === "native" ? one.contents?.() : void 0;
	if (contents) return itemsOf(contents, node, interpreter);
	return interpreter.language.iterate(one, node, interpreter) ?? arrayOf(node, [], unknownFrom(node, one));
}
function addItems(array, { items, rest }, interpreter, atStart = false) {
	interpreter.step(items.length);
	array.rest ??= rest;
	const { conditions } = interpreter;
	const front = [];
	for (const item of [...items]) {
		const isHeld = (one) => includes({
			...array,
			rest: void 0
		}, one, one.node, interpreter);
		const added = array.collection === "set" ? conditions.forkPresent(item, (one) => choice(not(isHeld(one)), one, absent(one.node))) : item;
		const value = conditions.written(array.born, added, absent(item.node));
		if (!isAbsent(value)) (atStart ? front : array.items).push(value);
	}
	if (atStart) array.items = [...front, ...array.items];
}
function newSet(value, node, interpreter) {
	const set = {
		...arrayOf(node, []),
		collection: "set",
		born: interpreter.conditions.current
	};
	if (value?.kind === "array") value.isSelectedFrom = true;
	if (value) addItems(set, itemsOf(value, node, interpreter), interpreter);
	return set;
}
function removeItems(array, isRemoved, interpreter) {
	const when = interpreter.conditions.since(array.born);
	interpreter.step(array.items.length);
	array.items = array.items.map((item, i) => choice(not(both(when.length > 0 ? when : true, isRemoved(item, i))), item, absent(item.node))).filter((item) => !isAbsent(item));
}
function invalidateItems(array, by, interpreter) {
	if (array.rest !== by) removeItems(array, () => guessed(by.node), interpreter);
	array.rest = by;
}
function itemAt(array, position, node, interpreter) {
	const index = numberIn(position);
	const items = knownItems({
		...array,
		items: array.items.map((item) => interpreter.conditions.narrow(item)).filter((item) => !isAbsent(item))
	});
	if (index === void 0 || !items) return selectUnknown(array, position, node);
	return items.at(index) ?? interpreter.language.missing(node);
}
function lengthOf(array, node) {
	return knownItems({
		...array,
		reorderedBy: void 0
	}) ? scalar(node, array.items.length) : unknownFrom(node, array.rest, ...array.items.filter(({ kind }) => kind === "choice"));
}
function someItem(array, node, interpreter, test) {
	const { conditions } = interpreter;
	const found = array.rest ? [undecided(node)] : [];
	for (const [i, item] of [...array.items].entries()) {
		interpreter.step();
		const start = conditions.current;
		let truth = false;
		conditions.forkPresent(item, (one) => {
			const when = conditions.since(start);
			truth = either(truth, both(when.length > 0 ? when : true, test(one, i)));
			return one;
		});
		const decided = conditions.decide(truth);
		if (decided === true) return true;
		if (decided !== false) found.push(decided);
	}
	return found.length > 1 ? undecided(node) : found[0] ?? false;
}
function includes(array, value, node, interpreter) {
	if (value.kind === "unknown" && array.items.length > 1) return array.items.includes(value) || undecided(node);
	const mayBeEqual = (item) => item.kind === "choice" ? mayBeEqual(item.then) || mayBeEqual(item.otherwise) : !isAbsent(item) && equalityOf(item, value, node) !== false;
	interpreter.step(array.items.length >> 3);
	return someItem(arrayOf(node, array.items.filter(mayBeEqual), array.rest), node, interpreter, (item) => equalityOf(item, value, node));
}
function mapItems(array, node, interpreter, change) {
	const isCounted = knownItems(array) !== void 0;
	const items = [...array.items].map((item, i) => interpreter.conditions.forkPresent(item, (one) => change(one, isCounted ? scalar(node, i) : unknown(node))));
	const { rest } = array;
	if (rest) interpreter.conditions.branch(guessed(node), () => change(unknownFrom(node, rest), rest), () => rest);
	return Object.assign(newArray(node, items, interpreter, rest), { reorderedBy: array.reorderedBy });
}
function sortItems(array, node, interpreter, compare) {
	let isKnown = interpreter.conditions.since(array.born).length === 0;
	const sorted = array.items.toSorted((a, b) => {
		interpreter.step();
		const [[left], [right]] = [alternativesOf(a), alternativesOf(b)];
		const order = isKnown && left && right ? compare(left, right) : void 0;
		if (order === void 0) isKnown = false;
		return order ?? 0;
	});
	return Object.assign(array, isKnown ? {
		items: sorted,
		reorderedBy: void 0
	} : { reorderedBy: unknown(node, "its order is unknown") });
}
function valueFromData(data, node) {
	if (Array.isArray(data)) return arrayOf(node, data.map((item) => valueFromData(item, node)));
	if (typeof data !== "object" || data === null) return scalar(node, data);
	const object = objectOf(node);
	for (const [key, held] of Object.entries(data)) object.members.set(key, {
		key: node,
		value: valueFromData(held, node)
	});
	return object;
}
function getAttribute(owner, key, node, interpreter) {
	return interpreter.conditions.fork(owner, (one) => interpreter.language.attribute?.(one, key, node, interpreter) ?? attributeOf(one, key, node, interpreter));
}
function attributeOf(owner, key, node, interpreter) {
	const { language } = interpreter;
	const builtIn = () => language.member(owner, key, node, interpreter);
	switch (owner.kind) {
		case "unknown": return memberOfUnknown(owner, key, node, interpreter);
		case "scalar": return isNothing(owner) ? unreachable(node) : builtIn() ?? language.missing(node);
		case "array": return builtIn() ?? language.missing(node);
		case "object": {
			if (owner.isMap || language.hasExplicitSelf && !owner.class && !owner.type) return builtIn() ?? unknown(node);
			const inherited = owner.members.has(key) ? void 0 : fromClass(owner, owner.class, key, node, interpreter);
			if (inherited) return inherited;
			const value = readMember(owner, key, node, interpreter, () => builtIn() ?? language.missing(node));
			return value.kind === "function" && value.role === "getter" ? bind(value, owner, node, interpreter) : value;
		}
		case "class": {
			const found = fromClass(owner, owner, key, node, interpreter);
			return (found?.kind === "unknown" ? builtIn() : void 0) ?? found ?? builtIn() ?? language.missing(node);
		}
		case "function":
		case "native": {
			const { attributes } = owner.kind === "function" && owner.original || owner;
			const otherwise = () => (owner.kind === "native" ? owner.get?.(key, node) : void 0) ?? builtIn() ?? notProvided(owner, key, node, interpreter);
			return attributes ? readMember(attributes, key, node, interpreter, otherwise) : otherwise();
		}
	}
}
function notProvided(owner, key, node, { language }) {
	if (owner.kind === "function") return language.missing(node);
	return unknown(node, `tooldef does not support ${owner.name}.${key}`);
}
function memberOfUnknown(owner, key, node, interpreter) {
	const { environment, language } = interpreter;
	if (owner.isUnreachable) return owner;
	const origin = owner.origin && {
		...owner.origin,
		names: [...owner.origin.names, key]
	};
	const candidates = owner.candidates && (() => candidatesOf(owner).flatMap((one) => writtenMember(one, key) ?? []));
	return (origin && (language.submodule?.(origin, node, interpreter) ?? environment.external(origin, node))) ?? environment.method(owner, key, node) ?? derive(owner, key, () => ({
		...unknownFrom(node, owner),
		origin,
		candidates
	}));
}
function candidatesOf({ candidates }) {
	return candidates?.().flatMap(alternativesOf).filter(({ kind }) => kind !== "unknown") ?? [];
}
function fromClass(self, from, key, node, interpreter) {
	if (from?.kind !== "class") {
		const base = self.kind === "object" && self.base || from;
		return from && base && interpreter.get(base, key, node);
	}
	const own = from.attributes.members.get(key);
	const isOutOfReach = self.kind === "class" && own?.value.kind === "function" && own.value.node.isInstanceMethod;
	if (own && !isOutOfReach) return interpreter.conditions.fork(own.replacedBy ?? own.value, (one) => one.kind === "function" ? bind(one, self, node, interpreter) : self.kind === "object" && one.kind === "native" && one.initial?.() || one);
	const found = from.bases.map((base) => fromClass(self, base, key, node, interpreter));
	return found.find((value) => value && value.kind !== "unknown") ?? found.find(Boolean);
}
function bind(method, self, node, interpreter) {
	const { role } = method;
	if (role === "static" || method.self) return method;
	if (self.kind === "class" && role !== "class" && interpreter.language.hasExplicitSelf) return method;
	const bound = {
		...method,
		original: method.original ?? method,
		self: role === "class" ? classOf(self) : self
	};
	return role === "getter" ? interpreter.call({
		...bound,
		role: void 0
	}, {
		node,
		values: []
	}) : bound;
}
function classOf(self) {
	return self.kind === "object" && self.class || self;
}
function getItem(owner, key, node, interpreter) {
	const { conditions, language } = interpreter;
	return conditions.fork(owner, (container) => conditions.fork(key, (one) => {
		const special = language.index?.(container, one, node, interpreter);
		if (special) return special;
		if (container.kind === "native" && container.index) return container.index(one, node) ?? unknown(node);
		if (container.kind === "array" && (numberIn(one) !== void 0 || one.kind === "unknown")) return itemAt(container, one, node, interpreter);
		const name = keyOf(one);
		if (container.kind === "object" && (name === void 0 || language.hasExplicitSelf)) return container.class ? selectUnknown(container, one, node) : readEntry(container, one, node, interpreter, () => language.missing(node));
		if (name === void 0) return unknownFrom(node, container, one);
		if (!language.hasExplicitSelf) return attributeOf(container, name, node, interpreter);
		return container.kind === "unknown" ? derive(container, `[${name}]`, () => unknownFrom(node, container)) : unknown(node);
	}));
}
function setMember(owner, key, value, place, interpreter) {
	const { conditions, language } = interpreter;
	conditions.fork(owner, (one) => {
		const name = keyOf(key);
		if (one.kind === "unknown") for (const candidate of candidatesOf(one)) conditions.under(conditions.current, guessed(place), () => setMember(candidate, key, value, place, interpreter));
		else if (one.kind === "object") {
			if (!(name !== void 0 && language.callSetter?.(one, name, value, place, interpreter))) writeEntry(one, key, value, place, interpreter);
		} else if (one.kind === "array") {
			const index = numberIn(key) ?? -1;
			const old = knownItems(one)?.[index];
			if (old && !isAbsent(value)) one.items[index] = interpreter.conditions.written(one.born, value, old);
			else if (knownItems(one)?.length === index) one.items.push(interpreter.conditions.written(one.born, value, absent(place)));
			else invalidateItems(one, unknown(place, "this code changes the list"), interpreter);
		} else if (one.kind !== "scalar" && name !== void 0) writeMember(attributesOf(one), name, {
			key: place,
			value
		}, interpreter);
		return one;
	});
}
function attributesOf(owner) {
	const holder = owner.kind === "function" && owner.original || owner;
	return holder.attributes ??= objectOf(holder.node);
}
function newScope(node, outer, { conditions }) {
	return {
		node,
		outer,
		variables: new Map(),
		born: conditions.current
	};
}
function scopeOf(binding, from) {
	let scope = from;
	while (scope.node !== binding.scope && scope.outer) scope = scope.outer;
	return scope;
}
function readVariable(binding, node, from, interpreter) {
	const held = scopeOf(binding, from).variables.get(binding);
	const value = typeof held === "function" ? held() : held;
	return value?.kind === "scalar" && binding.writers?.find((each) => !interpreter.entered.has(each)) ? unknown(node, `another function assigns ${binding.name}`) : value && interpreter.conditions.narrow(value);
}
function defineLazily({ binding }, from, read, interpreter) {
	if (!binding) return;
	const { variables, born } = scopeOf(binding, from);
	const old = variables.get(binding);
	const { current } = interpreter.conditions;
	const { conditions } = interpreter;
	const merged = () => {
		const [now, before] = [read(), typeof old === "function" ? old() : old];
		return conditions.under(current, [], () => conditions.written(born, now, before));
	};
	variables.set(binding, old && current !== born ? merged : read);
}
function assign(target, value, scope, interpreter) {
	switch (target.kind) {
		case "name": return setVariable(target, value, scope, interpreter);
		case "member": return setMember(interpreter.evaluate(target.object, scope), interpreter.evaluate(target.key, scope), value, target.key, interpreter);
		case "parameter": return assign(target.target, withDefault(value, target.default, scope, interpreter), scope, interpreter);
		case "object": return destructure(target, value, scope, interpreter);
		case "array": return target.items.forEach((item, i) => {
			const part = interpreter.conditions.fork(value, (one) => {
				const array = itemsOf(one, target, interpreter);
				if (item.kind !== "spread") return itemAt(array, scalar(item, i), item, interpreter);
				const isLast = i === target.items.length - 1;
				return knownItems(array) && isLast ? newArray(item, array.items.slice(i), interpreter) : unknownFrom(item, array);
			});
			assign(item.kind === "spread" ? item.value : item, part, scope, interpreter);
		});
	}
}
function setVariable({ binding }, value, from, interpreter) {
	if (!binding) return;
	const { variables, born } = scopeOf(binding, from);
	const old = variables.get(binding);
	if (!old || born === interpreter.conditions.current) return void variables.set(binding, value);
	const before = typeof old === "function" ? old() : old;
	variables.set(binding, interpreter.conditions.written(born, value, before));
}
function withDefault(value, fallback, scope, interpreter) {
	if (!fallback || interpreter.language.hasExplicitSelf) return value;
	const isMissing = equalityOf(value, scalar(fallback, void 0), fallback);
	return interpreter.conditions.branch(isMissing, () => interpreter.evaluate(fallback, scope), () => value);
}
function destructure(pattern, value, scope, interpreter) {
	const taken = [];
	for (const member of pattern.members) {
		if (member.kind === "property") {
			const key = interpreter.evaluate(member.key, scope);
			const name = (0,_query2_js__WEBPACK_IMPORTED_MODULE_3__.o)(member.key);
			taken.push(key);
			const part = name === void 0 ? getItem(value, key, member, interpreter) : interpreter.get(value, name, member);
			assign(member.value, part, scope, interpreter);
			continue;
		}
		const others = newObject(member, interpreter);
		spreadInto(others, value, interpreter);
		for (const key of taken) {
			const name = keyOf(key);
			if (name === void 0) addUnknownMembers(others, unknownFrom(member, key));
			else others.members.delete(name);
		}
		assign(member.value, others, scope, interpreter);
	}
}
function coversModule({ modules }, module, names = []) {
	const path = `${[module, ...names].join(".")}.`;
	return modules.some((name) => path.startsWith(`${name}/`) || path.startsWith(`${name}.`));
}
function versionOf(name, { interpreter, node }) {
	return new _version2_js__WEBPACK_IMPORTED_MODULE_4__.t(interpreter.project.versionsOf(name, (0,_query2_js__WEBPACK_IMPORTED_MODULE_3__.c)(node).path));
}
function exportedFunction(call) {
	return (context) => nativeFunction(context.node, context.origin.names.at(-1) ?? context.origin.module, (args) => call(args, context));
}
function libraryObject(node, name, members, data) {
	const get = (key, place) => {
		const member = (0,_value_js__WEBPACK_IMPORTED_MODULE_0__.c)(members, key);
		return typeof member === "function" ? nativeFunction(place, `${name}.${key}`, member) : member;
	};
	return {
		kind: "native",
		node,
		name,
		get,
		data
	};
}



/***/ })

};
