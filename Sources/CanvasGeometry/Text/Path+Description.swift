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
        func element(named letter: Unicode.Scalar) -> Element? {
            switch (numbers.count, letter) {
            case (2, "m"): .move(to: point(0))
            case (2, "l"): .line(to: point(0))
            case (4, "q"): .quadCurve(to: point(1), control: point(0))
            case (6, "c"): .curve(to: point(2), control1: point(0), control2: point(1))
            case (0, "h"): .closeSubpath
            default: nil
            }
        }
        var text: DecimalScanner = DecimalScanner(string)
        while !text.isAtEnd {
            let start: Int = text.offset
            if let number: Double = text.number() {
                numbers.append(CGFloat(number))
            } else if let element: Element = element(named: text.next) {
                append(element)
                numbers.removeAll(keepingCapacity: true)
                text.advance()
            } else {
                // What `description` writes for a number that is not finite.
                while text.next > " " { text.advance() }
                guard let number: Double = Double(String(decoding: text.bytes[start..<text.offset], as: UTF8.self))
                else { return nil }
                numbers.append(CGFloat(number))
            }
            guard text.isAtEnd || text.isAtWhitespace else { return nil }
            text.skipWhitespace()
        }
        guard numbers.isEmpty else { return nil }
    }
}
