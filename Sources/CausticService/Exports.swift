@_exported import CausticSupport
@_exported import Foundation
