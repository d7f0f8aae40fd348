#include <nats/nats.h>

#include "../late_library.h"

#define NATS_FUNCTIONS(X)                                                                                             \
    X(nats_GetLastError) X(natsStatus_GetText) X(natsOptions_Create) X(natsOptions_Destroy) X(natsOptions_SetName)    \
    X(natsOptions_SetServers) X(natsOptions_SetUserInfo) X(natsOptions_SetToken)                                      \
    X(natsOptions_SetUserCredentialsFromFiles) X(natsOptions_SetSecure) X(natsOptions_LoadCATrustedCertificates)      \
    X(natsOptions_LoadCertificatesChain) X(natsOptions_SetPingInterval) X(natsOptions_SetMaxReconnect)                \
    X(natsOptions_SetReconnectWait) X(natsOptions_SetWriteDeadline) X(natsOptions_SetSendAsap)                        \
    X(natsOptions_SetFailRequestsOnDisconnect) X(natsOptions_SetErrorHandler) X(natsConnection_Connect)               \
    X(natsConnection_Destroy) X(natsConnection_Status) X(natsConnection_GetMaxPayload) X(natsConnection_PublishMsg)   \
    X(natsConnection_RequestMsg) X(natsConnection_SubscribeSync) X(natsSubscription_NextMsg)                          \
    X(natsSubscription_Destroy) X(natsMsg_Create) X(natsMsg_Destroy) X(natsMsg_GetSubject) X(natsMsg_GetReply)        \
    X(natsMsg_GetData) X(natsMsg_GetDataLength) X(natsMsgHeader_Set)

// The library's file is named after the version of its headers.
#define NATS_QUOTED(text) #text
#define NATS_FILE(major, minor) "libnats.so." NATS_QUOTED(major) "." NATS_QUOTED(minor)
LATE_LIBRARY(NATS, NATS_FILE(NATS_VERSION_MAJOR, NATS_VERSION_MINOR), NATS_FUNCTIONS)
