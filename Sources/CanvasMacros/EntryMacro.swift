/// Expands `@Entry var name: Type = value` into an environment key and the accessors that use it.
struct EntryMacro {
    private let keyName: String
    private let type: Substring?
    private let value: Substring

    init(_ declaration: String) throws(MacroError) {
        let tokens: ArraySlice<Substring> = Tokenizer.tokens(of: declaration[...]).drop { $0 != "var" }.dropFirst()
        guard let name: Substring = tokens.first else { throw MacroError(message: "@Entry needs a 'var'") }
        func text(_ part: ArraySlice<Substring>) -> Substring? {
            part.isEmpty ? nil : declaration[part[part.startIndex].startIndex..<part[part.endIndex - 1].endIndex]
        }
        keyName = "__Key_" + name.filter { $0 != "`" }
        type = text(tokens.prefix { $0 != "=" }.dropFirst(2))
        let initialValue: Substring? = text(tokens.drop { $0 != "=" }.dropFirst())
        guard initialValue != nil || type?.last == "?" || type?.hasPrefix("Optional<") == true else {
            throw MacroError(message: "@Entry needs a default value for '\(name)', or an optional type")
        }
        value = initialValue ?? "nil"
    }

    var accessors: String {
        "{\nget { self[\(keyName).self] }\nset { self[\(keyName).self] = newValue }\n}"
    }

    var key: String {
        // Only a stored property can infer its type. Nothing ever writes to it.
        let defaultValue: String =
            type.map { "static var defaultValue: \($0) { \(value) }" }
            ?? "nonisolated(unsafe) static var defaultValue = \(value)"
        return "private struct \(keyName): EnvironmentKey {\n\(defaultValue)\n}"
    }
}
