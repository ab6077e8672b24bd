import Foundation

/// State that steps at a fixed rate, and is copied for each frame.
struct SimulationScene<State: Simulation>: Scene {
    /// Enough for the most frames that a timeline may have, at one a second.
    private static var stepLimit: Double { 1e10 }

    let stepsPerSecond: Double
    let make: @Sendable (CGSize, UInt64) throws -> State

    var summary: String { "a simulation of \(Wording.number(stepsPerSecond)) steps a second" }

    func check(_ plan: RenderPlan) throws {
        guard !(State.self is AnyClass) else {
            throw OptionError(
                "\(State.self) is a class, but each frame needs its own copy of a simulation; use a struct")
        }
        guard stepsPerSecond > 0, stepsPerSecond.isFinite else {
            throw OptionError("stepsPerSecond is \(Wording.number(stepsPerSecond)), but must be a number above 0")
        }
        let lastTime: Double = plan.times(ofFrame: plan.frameCount - 1).last ?? 0
        guard lastTime * stepsPerSecond <= Self.stepLimit else {
            throw OptionError(
                "the simulation would take \(Wording.number((lastTime * stepsPerSecond).rounded())) steps, "
                    + "but the limit is \(Wording.number(Self.stepLimit))")
        }
    }

    func makeSource(for plan: RenderPlan, caller: Caller) throws -> any FrameSource {
        Source(state: try make(plan.page.size, plan.seed), rate: stepsPerSecond, plan: plan, caller: caller)
    }

    private final class Source: FrameSource {
        /// A time within this share of a step is on the step, and only rounding says otherwise.
        private static var tolerance: Double { 1e-6 }

        private var state: State
        private var stepCount: Int = 0
        private let rate: Double
        private let plan: RenderPlan
        private let caller: Caller

        var startDate: Date { plan.fixedStartDate }

        init(state: State, rate: Double, plan: RenderPlan, caller: Caller) {
            self.state = state
            self.rate = rate
            self.plan = plan
            self.caller = caller
        }

        func exposures(ofFrame index: Int) throws -> [Exposure] {
            try plan.times(ofFrame: index).map { (time: Double) -> Exposure in
                let position: Double = time * rate
                while Double(stepCount + 1) <= position + Self.tolerance {
                    try caller.cancellation.check()
                    state.step(by: 1 / rate)
                    stepCount += 1
                }
                let fraction: Double = position - Double(stepCount)
                return { [state, rate, size = plan.page.size] in
                    var copy: State = state
                    if fraction > Self.tolerance { copy.step(by: fraction / rate) }
                    return .live { copy.draw(in: &$0, size: size) }
                }
            }
        }
    }
}
