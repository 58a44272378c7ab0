FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /opt/shala-desk
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/out/server out/server
COPY --from=build /source/out/renderer out/renderer
RUN install -d -o node -g node -m 700 /data
USER node
VOLUME /data
EXPOSE 4780
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:4780/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "out/server/cli.cjs"]
CMD ["serve", "--data", "/data", "--host", "0.0.0.0", "--port", "4780"]
