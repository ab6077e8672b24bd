/// Expands `@Animatable` into an `animatableData` that covers a type's stored variables.
struct AnimatableMacro {
    private static let introducers: Set<Substring> = [
        "var", "let", "func", "init", "deinit", "subscript", "struct", "class", "enum", "actor", "typealias", "case",
    ]
    private static let exclusions: Set<Substring> = ["static", "lazy", "AnimatableIgnored"]

    private var names: [Substring] = []

    init(_ declaration: String) {
        let body: Substring = Tokenizer.tokens(of: declaration[...]).last ?? ""
        let tokens: [Substring] = Tokenizer.tokens(of: body.dropFirst().dropLast())
        let starts: [Int] = tokens.indices.filter {
            Self.introducers.contains(tokens[$0]) && ($0 == 0 || tokens[$0 - 1] != ".")
        }
        for (position, start) in starts.enumerated() where tokens[start] == "var" {
            let previous: Int = position > 0 ? starts[position - 1] : 0
            let end: Int = starts.dropFirst(position + 1).first ?? tokens.count
            if Self.exclusions.isDisjoint(with: tokens[previous..<start]) {
                names += Self.storedNames(in: tokens[(start + 1)..<end])
            }
        }
    }

    var animatableData: String {
        let reads: [String] = names.map { "data.append(self.\($0))" }
        let writes: [String] = names.enumerated().map { "newValue.assign(\($0), to: &self.\($1))" }
        return """
            public var animatableData: AnimatableProperties {
            get {
            \(names.isEmpty ? "let" : "var") data = AnimatableProperties.zero
            \(reads.joined(separator: "\n"))
            return data
            }
            set {
            \(writes.joined(separator: "\n"))
            }
            }
            """
    }

    /// The compiler lists `Animatable` as missing unless the type has it already, as every shape does.
    static func conformance(of type: Syntax?, missing: Syntax?) -> String {
        guard let type, missing?.source.contains("Animatable") == true else { return "" }
        return "extension \(type.source): Animatable {}"
    }

    /// The names that the tokens after a `var` declare, or none if the variable is computed.
    private static func storedNames(in tokens: ArraySlice<Substring>) -> [Substring] {
        if let block: Substring = tokens.prefix(while: { $0 != "=" }).first(where: { $0.first == "{" }) {
            let accessor: Substring? = Tokenizer.tokens(of: block.dropFirst()).first
            guard accessor == "willSet" || accessor == "didSet" else { return [] }
        }
        var names: [Substring] = Array(tokens.prefix(1))
        var genericDepth: Int = 0
        for (token, next) in zip(tokens, tokens.dropFirst()) {
            if token == "<" { genericDepth += 1 }
            if token == ">" { genericDepth = max(genericDepth - 1, 0) }
            if token == ",", genericDepth == 0 { names.append(next) }
        }
        return names
    }
}
