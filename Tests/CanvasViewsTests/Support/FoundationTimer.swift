import Foundation

/// Starts a timer as a model does in a file that imports only Foundation.
func startFoundationTimer() -> Timer { Timer.scheduledTimer(withTimeInterval:repeats:block:)(1, true) { _ in } }
