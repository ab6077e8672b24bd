import CanvasGeometry

/// Prints plain drawing in a document's language.
///
/// Cairo takes microseconds to print each number, so long runs of such commands are printed here and set into its output.
protocol ShapePrinter: AnyObject {
    /// About how many segments a command's content has to print, or nil if it is left to Cairo.
    static func length(of command: borrowing Command) -> Int?

    /// Prints the content of a command that has a length.
    func print(_ command: borrowing Command)
    func beginClip(_ path: Path, transform: CGAffineTransform, isEvenOdd: Bool)
    func endClip()
}

extension ShapePrinter {
    /// The length of a command, if it has no filter, only paths for clips, and nothing outside `area`.
    static func length(of command: borrowing Command, within area: Extent) -> Int? {
        guard area.contains(command.inkExtent), command.filters.isEmpty else { return nil }
        var link: Clip? = command.effects?.clip
        // Each clip is a level of nesting, which viewers limit.
        for _ in 0...8 {
            guard let clip: Clip = link else { return length(of: command) }
            guard case .path = clip.shape, !clip.isInverse, area.contains(clip.shapeExtent) else { return nil }
            link = clip.outer
        }
        return nil
    }

    /// Neighbours share the clips that they have in common.
    func print(run commands: ArraySlice<Command>) {
        var open: [Clip] = []
        for index in commands.indices {
            let clip: Clip? = commands[index].effects?.clip
            if clip !== open.last {
                let wanted: [Clip] = clip?.chain.reversed() ?? []
                let shared: Int = zip(open, wanted).prefix { $0 === $1 }.count
                for _ in open[shared...] { endClip() }
                for case .path(let path, let transform, let style) in wanted[shared...].map(\.shape) {
                    beginClip(path, transform: transform, isEvenOdd: style.isEOFilled)
                }
                open = wanted
            }
            print(commands[index])
        }
        for _ in open { endClip() }
    }
}
