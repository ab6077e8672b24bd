/// What the nodes of one render share: the virtual clock, the pending changes and the first failure.
final class ViewGraph {
    /// The date at time zero.
    var startDate: Date = Date(timeIntervalSinceReferenceDate: 0)
    /// The wall clock when the host was last entered.
    var entryDate: Date = Date()
    /// The virtual time in seconds. It visits each event between two frames.
    var now: Double = 0
    /// The time of the last frame that began.
    var frameTime: Double = 0
    /// Why a timer that a view started cannot follow the virtual clock. It matters only once time moves.
    var timerFault: String?
    /// The last reading of `DispatchTime.now()`, and the virtual time when it was taken.
    var dispatchReading: (real: DispatchTime, virtual: Double)?
    var events: EventQueue = EventQueue()
    let pixelScale: Double
    var pictureSize: CGSize = .zero

    /// Counts the updates. Each is followed by a layout.
    var round: Int = 0
    /// Whether bodies or layout are running. They see state as of the round, and not as last written.
    var isUpdating: Bool = false
    var isDrawing: Bool = false
    /// The node whose closure is running.
    unowned(unsafe) var reader: ViewNode?
    /// The change that a write made now belongs to.
    var currentChange: Change = .plain
    var writes: [PendingWrite] = []
    var hasModelWrites: Bool = false
    var awaitingCompletion: [Change] = []
    /// The types of node that have read an observable model.
    var observingTypes: Set<ObjectIdentifier> = []
    /// Closures such as `onAppear`'s, which run once the round is over.
    var actions: [() -> Void] = []
    let inbox: Inbox = Inbox()
    /// Updates and lays out the tree. The host supplies it.
    var runRound: (Change) -> Void = { _ in }

    /// The owner of the last write, for messages.
    var lastWriter: ViewNode?
    /// The starts of insertion transitions. Each waits for its container, by when all its modifiers exist.
    var arrivals: [() -> Void] = []

    /// Closures that run before each frame for as long as they return true.
    var tickers: [() -> Bool] = []
    var watchers: [ViewNode] = []
    var schemeRequests: [ColorSchemeRequestNode] = []
    var matchedGroups: MatchedGroups = MatchedGroups()
    var taskExecutor: VirtualTaskExecutor?

    private(set) var failure: (any Error)?
    var warnings: [String] = []

    init(pixelScale: Double) {
        self.pixelScale = pixelScale
    }

    func fail(_ error: any Error) { failure = failure ?? error }
    func fail(_ message: String) { fail(RenderError(message)) }

    /// Drops everything that refers back to the nodes, so that they can be freed.
    func close() {
        inbox.close()
        taskExecutor?.close()
        (writes, actions, arrivals, tickers, watchers, schemeRequests) = ([], [], [], [], [], [])
        (events, matchedGroups, awaitingCompletion) = (EventQueue(), MatchedGroups(), [])
        (taskExecutor, lastWriter) = (nil, nil)
    }
}

extension ViewGraph {
    private static let threadKey: pthread_key_t = {
        var key: pthread_key_t = 0
        pthread_key_create(&key, nil)
        return key
    }()

    /// The graph that this thread is rendering, if any.
    static var current: ViewGraph? {
        pthread_getspecific(threadKey).map { Unmanaged<ViewGraph>.fromOpaque($0).takeUnretainedValue() }
    }

    var isCurrent: Bool { Self.current === self }

    func whileCurrent<Result>(_ work: () throws -> Result) rethrows -> Result {
        let outer: UnsafeMutableRawPointer? = pthread_getspecific(Self.threadKey)
        pthread_setspecific(Self.threadKey, Unmanaged.passUnretained(self).toOpaque())
        defer { pthread_setspecific(Self.threadKey, outer) }
        entryDate = Date()
        let timers: RealTimerWatch = RealTimerWatch()
        defer { if timers.sawNewTimer { timerFault = RealTimerWatch.message } }
        return try work()
    }
}
