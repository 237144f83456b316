import type { ColumnDefinitionBuilder } from "kysely";
import type { Migrating } from "./columns.js";

const ofGrant = (column: ColumnDefinitionBuilder) =>
  column.notNull().references("tokens.id").onDelete("cascade");
const words = (text: string) => text.match(/\w+/g) ?? [];

/** The `oauth…` tables have Better Auth's columns. Its dates and lists are text, and its flags integers. */
export async function up({ schema }: Migrating): Promise<void> {
  await schema.alterTable("sessions").renameColumn("hash", "id").execute();
  for (const name of words("parentId clientId repositories checkedAt")) {
    await schema.alterTable("tokens").addColumn(name, "text").execute();
  }
  await schema.alterTable("tokens").addColumn("githubUserId", "bigint").execute();

  function table(name: string, texts: string, integers = "") {
    let made = schema.createTable(name).addColumn("id", "text", (c) => c.notNull().primaryKey());
    for (const column of words(texts)) made = made.addColumn(column, "text");
    for (const column of words(integers)) made = made.addColumn(column, "integer");
    return made;
  }
  const approved = (name: string, texts: string) =>
    table(name, `clientId referenceId resources requestedUserInfoClaims scopes createdAt ${texts}`)
      .addColumn("userId", "text", ofGrant)
      .execute();
  const issued = "token sessionId authorizationCodeId confirmation expiresAt revoked";

  await table(
    "oauthClient",
    `clientId clientSecret clientDiscoveryId subjectType scopes clientCredentialsScopes userId
     createdAt updatedAt name uri icon contacts tos policy softwareId softwareVersion
     softwareStatement redirectUris postLogoutRedirectUris backchannelLogoutUri
     tokenEndpointAuthMethod applicationType jwks jwksUri grantTypes responseTypes referenceId metadata`,
    `disabled skipConsent enableEndSession backchannelLogoutSessionRequired requirePKCE
     dpopBoundAccessTokens`,
  ).execute();
  await table(
    "oauthResource",
    "identifier name signingAlgorithm signingKeyId allowedScopes customClaims createdAt updatedAt metadata",
    "accessTokenTtl refreshTokenTtl dpopBoundAccessTokensRequired disabled policyVersion",
  ).execute();
  await table("oauthClientResource", "clientId resourceId metadata createdAt").execute();
  await table("oauthClientAssertion", "expiresAt").execute();
  await table("oauthCode", "identifier value expiresAt createdAt updatedAt").execute();
  await approved("oauthConsent", "updatedAt");
  await approved("oauthAccessToken", `${issued} refreshId`);
  await approved(
    "oauthRefreshToken",
    `${issued} rotatedAt rotationReplayResponse rotationReplayExpiresAt authTime`,
  );

  const index = (name: string, column: string) =>
    schema.createIndex(`${name}_${column}`).on(name).column(column);
  await index("oauthClient", "clientId").unique().execute();
  await index("oauthResource", "identifier").unique().execute();
  await index("oauthCode", "identifier").execute();
  for (const name of ["oauthAccessToken", "oauthRefreshToken"]) {
    await index(name, "token").unique().execute();
    await index(name, "authorizationCodeId").execute();
    await index(name, "userId").execute();
  }
}
