import Foundation

extension Path: LosslessStringConvertible {
    /// The elements in SwiftUI's postfix form, to six significant digits: `0 0 m 10 0 l 10 10 0 10 q h`.
    public var description: String {
        var words: [String] = []
        forEach { element in
            // Adding zero turns -0 into 0.
            element.forEachPoint { words.append(String(format: "%g %g", $0.x.native + 0, $0.y.native + 0)) }
            switch element {
            case .move: words.append("m")
            case .line: words.append("l")
            case .quadCurve: words.append("q")
            case .curve: words.append("c")
            case .closeSubpath: words.append("h")
            }
        }
        return words.joined(separator: " ")
    }

    /// Reads the form that `description` writes. It is nil for an unknown operator or a wrong count of numbers.
    public init?(_ string: String) {
        self.init()
        var numbers: [CGFloat] = []
        func point(_ index: Int) -> CGPoint { CGPoint(inlineX: numbers[2 * index], y: numbers[2 * index + 1]) }
        for bytes in string.utf8.split(whereSeparator: \.isASCIIWhitespace) {
            let word: String = String(decoding: bytes, as: UTF8.self)
            switch (numbers.count, word) {
            case (2, "m"): move(to: point(0))
            case (2, "l"): addLine(to: point(0))
            case (4, "q"): addQuadCurve(to: point(1), control: point(0))
            case (6, "c"): addCurve(to: point(2), control1: point(0), control2: point(1))
            case (0, "h"): closeSubpath()
            default:
                guard !bytes.contains(0), let number: Double = Double(word) else { return nil }
                numbers.append(CGFloat(number))
                continue
            }
            numbers.removeAll(keepingCapacity: true)
        }
        guard numbers.isEmpty else { return nil }
    }
}
