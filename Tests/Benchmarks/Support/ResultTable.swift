import Foundation

/// Prints a Markdown table a row at a time, so that a long run shows its progress.
package struct ResultTable {
    package init(_ title: String, columns: [String]) {
        print("\n### \(title)\n")
        add(columns)
        add(columns.map { _ in "---" })
    }

    package func add(_ cells: [String]) {
        print("| " + cells.joined(separator: " | ") + " |")
        fflush(nil)
    }
}

/// A figure with about three significant digits.
package func figure(_ value: Double) -> String {
    String(format: value >= 100 ? "%.0f" : value >= 10 ? "%.1f" : "%.2f", value)
}

/// A ratio, marked when it falls short of a floor or passes a ceiling.
package func ratio(_ value: Double, atLeast floor: Double = 0, atMost ceiling: Double = .infinity) -> String {
    figure(value) + "×" + (value >= floor && value <= ceiling ? "" : " (missed)")
}
