/// The first few of some names, for a message.
func quoted(_ names: some Collection<String>) -> String {
    let shown: String = names.prefix(3).map { String($0.prefix(40)).debugDescription }.joined(separator: ", ")
    return names.count > 3 ? "\(shown) and \(names.count - 3) more" : shown
}
