/// What a command line asks for.
struct Invocation {
    var options: RenderOptions
    var output: String?
    var folderToJoin: String?
    var folderToCheck: String?
    var filter: String?
    var timeout: Int = 30
    private let flags: [Flag]
    var isQuiet: Bool = false
    var wantsHelp: Bool = false

    /// Reads `--flag value`, `--flag=value`, `-f value` and `-fvalue`. Of a repeated flag, the last counts.
    init(_ arguments: [String], defaults: RenderOptions, flags: [Flag] = Flag.all) throws {
        self.flags = flags
        options = defaults
        var rest: ArraySlice<String> = arguments[...]
        var seen: Set<String> = []
        while let argument: String = rest.popFirst() {
            let (name, attached): (String, String?) = split(argument)
            guard let flag: Flag = self.flag(named: name) else {
                let flags: String = flags.map(\.name).joined(separator: ", ")
                throw OptionError(
                    argument.hasPrefix("-")
                        ? "there is no flag \(name); the flags are \(flags)"
                        : "\"\(argument)\" belongs to no flag; to write there, use --output \(argument)")
            }
            seen.insert(flag.name)
            var value: String = ""
            if flag.placeholder != nil {
                // A path may begin with a dash, but one of our own flags means that the value was forgotten.
                guard
                    let given: String = attached ?? rest.popFirst().flatMap({ self.flag(named: $0) == nil ? $0 : nil })
                else { throw OptionError("needs a value: \(flag.allowed)", flag: flag.name) }
                value = given
            } else if let attached {
                throw OptionError("takes no value, but was given \"\(attached)\"", flag: name)
            }
            guard flag.apply(value, &self) else {
                throw OptionError("\"\(value)\" is not \(flag.allowed)", flag: flag.name)
            }
        }
        let choices: [String] = ["--frame", "--frames", "--time"].filter(seen.contains)
        guard choices.count < 2 else { throw OptionError("give either \(choices[0]) or \(choices[1]), not both") }
    }

    private func flag(named name: String) -> Flag? {
        flags.first { $0.name == name || $0.shortName == name }
    }

    private func split(_ argument: String) -> (name: String, value: String?) {
        if argument.hasPrefix("--"), let equals: String.Index = argument.firstIndex(of: "=") {
            return (String(argument[..<equals]), String(argument[equals...].dropFirst()))
        }
        guard argument.count > 2, flag(named: String(argument.prefix(2)))?.placeholder != nil else {
            return (argument, nil)
        }
        let value: Substring = argument.dropFirst(2)
        return (String(argument.prefix(2)), String(value.hasPrefix("=") ? value.dropFirst() : value))
    }
}
