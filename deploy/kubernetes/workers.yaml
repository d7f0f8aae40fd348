apiVersion: apps/v1
kind: Deployment
metadata:
  name: caustic-worker
spec:
  selector:
    matchLabels: &labels {app.kubernetes.io/name: caustic, app.kubernetes.io/component: worker}
  template:
    metadata:
      labels: *labels
    spec:
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 125
      securityContext: {runAsNonRoot: true, fsGroup: 8470, seccompProfile: {type: RuntimeDefault}}
      containers:
        - name: caustic
          image: caustic
          imagePullPolicy: IfNotPresent
          # Three processes of 2 GB, and the daemon, stay within the limit below.
          args: [worker, --workers, "2", --worker-memory, "2048", --backend, cpu, --grace, "120"]
          envFrom: [{configMapRef: {name: caustic}}, {secretRef: {name: caustic}}]
          ports: [{name: http, containerPort: 8470}]
          livenessProbe: {httpGet: {path: /healthz, port: http}, timeoutSeconds: 5}
          readinessProbe: {httpGet: {path: /readyz, port: http}, timeoutSeconds: 5}
          resources:
            requests: {cpu: "2", memory: 1Gi}
            limits: {cpu: "2", memory: 7Gi}
          securityContext: {readOnlyRootFilesystem: true, allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
          volumeMounts: [{name: data, mountPath: /var/lib/caustic}]
      volumes: [{name: data, emptyDir: {}}]
