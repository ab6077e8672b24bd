import CairoCharts

/// A made-up shop and its year of sales. The same number always gives the same shop.
struct Store: Sendable {
    struct Sale: Identifiable {
        let id: Int
        let month: Date
        let department: String
        let amount: Double
    }

    struct Day: Identifiable {
        let id: Int
        let date: Date
        let visitors: Double
    }

    static let departments: [String] = ["Grocery", "Home", "Garden", "Toys"]

    let name: String
    private(set) var sales: [Sale] = []
    private(set) var days: [Day] = []

    init(number: Int) {
        var generator: SeededGenerator = SeededGenerator(seed: UInt64(number))
        name = "Store \(number)"
        let size: Double = .random(in: 0.5...3, using: &generator)
        for month: Int in 0..<12 {
            let summer: Double = sin(Double(month) / 11 * .pi)
            let typical: [Double] = [40_000, 22_000, 4_000 + 20_000 * summer, month >= 10 ? 30_000 : 9_000]
            for (department, amount) in zip(Self.departments, typical) {
                let luck: Double = .random(in: 0.85...1.15, using: &generator)
                sales.append(
                    Sale(
                        id: sales.count, month: .day(month * 30 + 15), department: department,
                        amount: amount * size * luck))
            }
        }
        var trend: Double = 600 * size
        for day: Int in 0..<365 {
            trend *= .random(in: 0.975...1.027, using: &generator)
            days.append(Day(id: day, date: .day(day), visitors: trend * .random(in: 0.97...1.03, using: &generator)))
        }
    }

    var total: Double { sales.reduce(0) { $0 + $1.amount } }

    func total(of department: String) -> Double {
        sales.filter { $0.department == department }.reduce(0) { $0 + $1.amount }
    }
}

extension Date {
    /// A day of 2025, counting from 0.
    static func day(_ number: Int) -> Date {
        Date(timeIntervalSince1970: 1_735_689_600 + Double(number) * 86_400)
    }
}
