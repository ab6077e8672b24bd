/// Where a context and its copies send their commands.
final class Destination {
    let log: RenderLog
    /// A target that runs each command at once. Without one, commands are kept.
    let target: RenderTarget?
    let isDiscarding: Bool
    /// Told of all that the target draws.
    let digest: CommandDigest?
    @exclusivity(unchecked) private(set) var commands: [Command] = []
    @exclusivity(unchecked) private(set) var isOpen: Bool = true

    init(log: RenderLog, target: RenderTarget? = nil, isDiscarding: Bool = false, digest: CommandDigest? = nil) {
        self.digest = digest
        self.log = log
        self.target = target
        self.isDiscarding = isDiscarding
    }

    /// The destination of a layer.
    convenience init(inside outer: Destination) {
        self.init(log: outer.log, isDiscarding: outer.isDiscarding)
    }

    /// Whether commands are still wanted. A late one is reported.
    @inline(__always)
    func admits() -> Bool {
        if !isOpen { log.warn("a context was used after its frame or layer had ended, and that drawing was skipped") }
        return isOpen && !isDiscarding
    }

    @inline(__always)
    func accept(_ command: consuming Command) {
        guard admits() else { return }
        if case .shadow(let shadow) = command.effects?.filters.first, shadow.blendMode != .normal {
            return acceptInParts(command)
        }
        digest?.add(command)
        if let target { target.run(command) } else { commands.append(command) }
    }

    /// A shadow with a blend mode of its own meets the backdrop apart from its content.
    @inline(never)
    private func acceptInParts(_ command: Command) {
        for part in command.splitAtShadow ?? [] { accept(part) }
    }

    func reserve(_ count: Int) { commands.reserveCapacity(count) }

    func close() { isOpen = false }
}
