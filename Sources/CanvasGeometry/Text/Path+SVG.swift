import Foundation

extension Path {
    /// Reads SVG path data, which is the `d` attribute of a `<path>` element.
    ///
    /// All of the grammar is accepted. Arcs become cubic curves, and empty data gives an empty path.
    /// - Throws: ``SVGPathError``, which says where the data went wrong and what was expected there.
    public init(svg data: String) throws {
        var parser: SVGPathParser = SVGPathParser(data)
        self = try parser.parse()
    }

    /// The path as SVG path data, with every digit that `Path(svg:)` needs to rebuild it exactly.
    ///
    /// SVG cannot hold a NaN or infinite point, so the line breaks there.
    public var svgData: String {
        var text: String = ""
        func write(_ number: CGFloat) {
            let digits: Double = number.native
            text += digits.magnitude < 1e15 && digits == digits.rounded() ? String(Int(digits)) : digits.description
        }
        for element in splitAtNonFinitePoints().elements {
            switch element {
            case .move: text += "M"
            case .line: text += "L"
            case .quadCurve: text += "Q"
            case .curve: text += "C"
            case .closeSubpath: text += "Z"
            }
            var isFirst: Bool = true
            element.forEachPoint { point in
                if !isFirst { text += " " }
                isFirst = false
                write(point.x)
                text += " "
                write(point.y)
            }
        }
        return text
    }
}

/// A fault in SVG path data.
public struct SVGPathError: LocalizedError, CustomStringConvertible, Equatable {
    /// How many UTF-8 bytes come before the fault.
    public let offset: Int
    /// What the data should hold there, such as "a number".
    public let expected: String
    /// The character that it holds instead, or nil at the end of the data.
    public let found: Character?

    /// The offset, what was expected and what was found, as one sentence.
    public var description: String {
        let actual: String = found.map { String($0).debugDescription } ?? "the end"
        return "SVG path data: expected \(expected) at offset \(offset), but found \(actual)"
    }

    /// The same text as `description`.
    public var errorDescription: String? { description }
}
