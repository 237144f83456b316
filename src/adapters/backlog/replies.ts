import * as z from "zod";

// Each schema keeps only the fields that it names, so no user's email address gets through.

const orNull = <Schema extends z.ZodType>(schema: Schema) =>
  schema.nullish().transform((value) => value ?? null);
const listOf = <Schema extends z.ZodType>(item: Schema) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

const text = orNull(z.string());
const name = z.object({ name: z.string() }).transform((named) => named.name);
const user = orNull(z.object({ id: orNull(z.number()), name: text }));
const scalar = z.union([z.string(), z.number(), z.boolean(), name]);

const customField = z
  .object({ name: text, value: orNull(z.union([scalar, z.array(scalar)])), otherValue: text })
  .transform(({ otherValue, ...field }) => ({ ...field, other_value: otherValue ?? undefined }));

const heading = { issueKey: z.string(), summary: text, status: orNull(name) };

/** Another issue, as a relationship shows it. */
export const issueHeading = z
  .object(heading)
  .transform(({ issueKey, summary, status }) => ({ key: issueKey, summary, status }));

export const issueReply = z
  .object({
    ...heading,
    id: z.int(),
    description: text,
    priority: orNull(name),
    issueType: orNull(name),
    assignee: user,
    parentIssueId: orNull(z.int()),
    category: listOf(name),
    versions: listOf(name),
    milestone: listOf(name),
    customFields: listOf(customField),
    created: text,
    updated: text,
  })
  .transform((reply) => ({
    parentId: reply.parentIssueId,
    issue: {
      id: reply.id,
      key: reply.issueKey,
      summary: reply.summary,
      description: reply.description,
      status: reply.status,
      priority: reply.priority,
      issue_type: reply.issueType,
      assignee: reply.assignee?.name ?? null,
      created_at: reply.created,
      updated_at: reply.updated,
      custom_fields: reply.customFields,
      categories: reply.category,
      versions: reply.versions,
      milestones: reply.milestone,
    },
  }));

const change = z.object({ field: text, originalValue: orNull(scalar), newValue: orNull(scalar) });

/** What Backlog calls a comment: some text, some changes to the issue, or both. */
export const entryReply = z
  .object({
    id: z.int(),
    content: text,
    changeLog: listOf(change),
    createdUser: user,
    created: text,
    updated: text,
  })
  .transform(({ id, content, changeLog, createdUser, created, updated }) => ({
    id,
    comments: content?.trim()
      ? [{ id, content, created_user: createdUser, created_at: created, updated_at: updated }]
      : [],
    changes: changeLog.map(({ field, originalValue, newValue }) => ({
      comment_id: id,
      changed_at: created,
      changed_by: createdUser,
      field,
      original_value: originalValue,
      new_value: newValue,
    })),
  }));

export type Entry = z.output<typeof entryReply>;
export type IssueHeading = z.output<typeof issueHeading>;
