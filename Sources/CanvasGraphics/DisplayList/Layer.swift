import CanvasGeometry

/// Commands that are composited as one.
final class Layer: Sendable {
    let commands: [Command]
    let extent: Extent
    /// Whether something blends with the layer's own content, which must then be kept apart from what lies behind.
    let needsIsolation: Bool
    /// Those of all its commands.
    let traits: Command.Traits
    /// One more than that of its deepest command.
    let depth: Int

    init(_ commands: [Command]) {
        self.commands = commands
        var (extent, needsIsolation, traits, depth) = (Extent.empty, false, Command.Traits(), 0)
        for index in commands.indices {
            extent = extent.union(commands[index].extent)
            needsIsolation = needsIsolation || commands[index].blendMode != .normal
            traits.formUnion(commands[index].traits)
            depth = max(depth, commands[index].depth)
        }
        (self.extent, self.needsIsolation, self.traits, self.depth) = (extent, needsIsolation, traits, depth + 1)
    }
}
