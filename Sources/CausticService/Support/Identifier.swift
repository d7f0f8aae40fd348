import Foundation

extension String {
    /// 32 hexadecimal digits.
    static func randomIdentifier() -> String { UUID().uuidString.lowercased().filter { $0 != "-" } }
}
