/// A timeline's frames, in order. Each loop over it is a render of its own.
public struct BitmapSequence: AsyncSequence, Sendable {
    let timeline: Timeline
    let options: RenderOptions

    /// One loop over the frames.
    public struct AsyncIterator: AsyncIteratorProtocol {
        /// Safe because only the iterator's one thread touches it while a call is running.
        fileprivate final class State: @unchecked Sendable {
            var reader: BitmapReader?
        }

        fileprivate let sequence: BitmapSequence
        fileprivate let thread: RenderThread = RenderThread()
        fileprivate let state: State = State()

        /// Returns the next frame, or nil after the last. A view's code runs on no actor.
        public mutating func next() async throws -> Bitmap? { try await next(isolation: nil) }

        /// Returns the next frame, or nil after the last. A view's code runs on `isolation`.
        public mutating func next(isolation: isolated (any Actor)?) async throws -> Bitmap? {
            let caller: Caller = Caller(actor: isolation, cancellation: thread.cancellation)
            return try await thread.run { [sequence, state] in
                if state.reader == nil {
                    let render: TimelineRender = try TimelineRender(
                        bitmapsOf: sequence.timeline, options: sequence.options, caller: caller)
                    state.reader = try BitmapReader(render, frames: render.plan.selection)
                }
                return try state.reader?.next()?.bitmap
            }
        }
    }

    /// Begins a render. Nothing is checked or drawn until its first frame is asked for.
    public func makeAsyncIterator() -> AsyncIterator { AsyncIterator(sequence: self) }
}
