import CausticSupport

/// Why a HEIC or an AVIF cannot be read.
enum HEIFError: Error {
    case truncated, damagedHeader, damagedPixels
    case unsupported(String)

    /// Turns these into errors for the user, which name the format.
    static func reporting<Result>(as title: String, _ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch let error as HEIFError {
            throw CausticError(.failure, "cannot read this \(title): \(error.cause)")
        }
    }

    private var cause: String {
        switch self {
        case .truncated: "the file is truncated"
        case .damagedHeader: "the header is damaged"
        case .damagedPixels: "the data is damaged"
        case .unsupported(let feature): "\(feature) is not supported"
        }
    }
}
