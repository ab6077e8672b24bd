import CanvasViews
import Testing

struct ScopedMotionTests {
    @Test func anAnimationWithABodyMovesOnlyTheModifiersInIt() throws {
        let stage: Stage = try Stage {
            Driven(false, script: { $0.wrappedValue = true }) { (isOn: Bool) in
                Color.black.frame(width: 10, height: 10).offset(y: isOn ? 40 : 0)
                    .animation(.linear(duration: 1)) { $0.offset(x: isOn ? 40 : 0) }
            }
        }
        try stage.picture()
        expectEqual(try stage.ink(at: 0.5), [65, 85, 10, 10])
    }

    @Test(arguments: [(true, 40), (false, 60)])
    func aGeometryGroupCarriesAnInsertedViewAlong(isGrouped: Bool, left: Int) throws {
        let stage: Stage = try Stage {
            flipping { (isOn: Bool) in
                let plate = Color.clear.frame(width: 20, height: 20).overlay { if isOn { Color.black } }
                Group { if isGrouped { plate.geometryGroup() } else { plate } }.position(x: isOn ? 70 : 30, y: 50)
            }
        }
        try stage.picture()
        expectEqual(try stage.ink(at: 0.5), [left, 40, 20, 20])
    }

    /// The ink halfway through a change from one number to another.
    private func ink(from old: String, to new: String, _ transition: ContentTransition) throws -> [Int] {
        let stage: Stage = try Stage {
            flipping { Text($0 ? new : old).font(.system(size: 40)).monospacedDigit().contentTransition(transition) }
        }
        try stage.picture()
        return try stage.ink(at: 0.5)
    }

    @Test func numericTextRollsOnlyTheCharactersThatChange() throws {
        let still: [Int] = try ink(from: "88", to: "88", .opacity)
        // Each of the two is a quarter of a line of 48 points from its place.
        expectClose([Double(try ink(from: "80", to: "88", .numericText())[3])], [Double(still[3] + 24)], within: 1)
        // A full stop gives way to a space, so only the stop moves, and upwards.
        expectEqual(try ink(from: "8.8", to: "8 8", .numericText())[3], still[3])
        #expect(try ink(from: "8.8", to: "8 8", .numericText(countsDown: true))[3] > still[3] + 10)
    }

    @Test(arguments: [false, true])
    func aFontGrowsSmoothly(isInherited: Bool) throws {
        let stage: Stage = try Stage {
            flipping { (isLarge: Bool) in
                let font: Font = .system(size: isLarge ? 60 : 20)
                if isInherited { ZStack { Text("H") }.font(font) } else { Text("H").font(font) }
            }
        }
        try stage.picture()
        let middling: [Int] = try Stage { Text("H").font(.system(size: 40)) }.ink()
        expectColor(try stage.ink(at: 0.5), middling, within: 2)
    }

    @Test func anIdentityContentTransitionShowsTheNewTextAtOnce() throws {
        expectEqual(try ink(from: "88", to: "", .identity), [])
        #expect(try !ink(from: "88", to: "", .opacity).isEmpty)
    }

    @Test func aSpinnerTurnsOnceASecond() throws {
        let stage: Stage = try Stage(24, 24) { ProgressView() }
        let reds: [Int] = try [0, 0.25, 1].map { try stage.picture(at: $0).rgb(12, 5)[0] }
        #expect(reds[1] > reds[0] + 20)
        expectEqual(reds[2], reds[0])
    }
}
